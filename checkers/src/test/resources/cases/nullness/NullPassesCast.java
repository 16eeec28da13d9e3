// Only null gets past the cast, and the caller passes it.
package nullness;

public class NullPassesCast {
    private static int length(Object value) {
        if (value instanceof String) {
            return 0;
        }
        String text = (String) value; // expect-low: bad-cast
        return text.length();
    }

    public int ofNothing() {
        return length(null); // expect: null-dereference
    }
}
