// A helper that catches the exception by name accepts the bad value.
package values;

public class HelperExpectsFault {
    private static int ratio(int part, int whole) {
        try {
            return part / whole;
        } catch (ArithmeticException e) {
            return 0;
        }
    }

    public int ofNothing(int part) {
        return ratio(part, 0);
    }
}
