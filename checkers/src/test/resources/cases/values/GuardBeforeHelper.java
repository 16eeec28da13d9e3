// A test that lets 0 through counts when a helper divides, too.
package values;

public class GuardBeforeHelper {
    private static int share(int total, int parts) {
        return total / parts;
    }

    private static int shareOrAll(int total, int parts) {
        return parts == 0 ? total : total / parts;
    }

    public int split(int total, int parts) {
        if (parts < 0) {
            throw new IllegalArgumentException();
        }
        return share(total, parts); // expect: division-by-zero
    }

    public int splitSafely(int total, int parts) {
        if (parts < 0) {
            throw new IllegalArgumentException();
        }
        return shareOrAll(total, parts);
    }
}
