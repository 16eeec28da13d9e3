// A finally block also runs after a statement that is sure to fail.
package values;

public class FaultBeforeFinally {
    public int average(int total) {
        int count = 0;
        StringBuilder log = null;
        try {
            return total / count; // expect: division-by-zero
        } finally {
            log.append("done"); // expect-low: null-dereference
        }
    }
}
