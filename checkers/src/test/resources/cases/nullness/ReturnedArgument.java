// A test of a call's result says nothing about an argument that the callee sometimes hands back.
package nullness;

public class ReturnedArgument {
    private Object normalised(Object value) {
        if (!(value instanceof String)) {
            return value;
        }
        return ((String) value).isEmpty() ? null : value;
    }

    public boolean resultTested(Object value) {
        return normalised(value) != null || value.hashCode() > 0;
    }

    public boolean argumentTested(Object value) {
        return value != null || value.hashCode() > 0; // expect: null-dereference
    }
}
