// Nothing runs after a call that is sure to fail, as nothing would after the helper's body.
package values;

public class HelperEndsPath {
    private static Number asNumber(Object value) {
        return (Number) value;
    }

    public int size() {
        asNumber("seven"); // expect: bad-cast
        int[] none = null;
        return none.length;
    }
}
