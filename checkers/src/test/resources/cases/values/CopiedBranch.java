// A cast copied from the branch above names the wrong type.
package values;

public class CopiedBranch {
    public long asLong(Object value) {
        if (value instanceof Integer) {
            return (Integer) value;
        } else if (value instanceof Long) {
            return (Integer) value; // expect: bad-cast
        }
        return 0;
    }

    public long widened(Object value) {
        if (value instanceof Integer || value instanceof Long) {
            return ((Number) value).longValue();
        }
        return value instanceof String text ? Long.parseLong(text) : 0;
    }
}
