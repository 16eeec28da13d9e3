// The divisor is worked out from the helper's arguments in several steps.
package values;

public class ComputedDivisor {
    private static int columns(int width, int cell, int gap) {
        return width / ((cell + gap) * 2 - gap);
    }

    public int layOut(int width) {
        return columns(width, 0, 0); // expect: division-by-zero
    }
}
