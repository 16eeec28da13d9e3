// A helper's finally block does not save a call that is sure to fail.
package values;

public class FinallyInHelper {
    private int calls;

    private int counted(int part, int whole) {
        try {
            return part / whole;
        } finally {
            calls++;
        }
    }

    public int stops(int part) {
        counted(part, 0); // expect: division-by-zero
        int[] none = null;
        return none.length;
    }
}
