// Making an exception runs none of the program's code, so what is known of a field stays known.
package values;

public class ExceptionChangesNothing {
    private static int parts;

    private static void check(int total) {
        if (total < 0) {
            throw new IllegalStateException();
        }
    }

    public static int share(int total) {
        parts = 0;
        check(total);
        return total / parts; // expect: division-by-zero
    }
}
