// Nothing runs after a call that is sure to fail, as nothing would after the helper's body.
package values;

public class HelperEndsPath {
    private static Number asNumber(Object value) {
        try {
            return (Number) value;
        } catch (IllegalStateException e) {
            return 0;
        }
    }

    public int size() {
        asNumber("seven"); // expect: bad-cast
        int[] none = null;
        return none.length;
    }
}
