// A finally block also runs after a helper that is sure to fail.
package values;

public class HelperFaultBeforeFinally {
    private static int average(int total) {
        int count = 0;
        return total / count; // expect: division-by-zero
    }

    private static int rounded(int total) {
        return average(total) + 1;
    }

    public int logged(int total) {
        StringBuilder log = null;
        try {
            return rounded(total);
        } finally {
            log.append("done"); // expect-low: null-dereference
        }
    }
}
