// A broad catch clause around code without calls is reached by that code's faults.
package values;

public class BroadCatchOfFault {
    public int ratio(int part, int whole) {
        StringBuilder log = null;
        try {
            return part / whole;
        } catch (RuntimeException e) {
            return log.length(); // expect-low: null-dereference
        }
    }
}
