// A finally block also runs after a helper whose check on an object's state is sure to fail.
package values;

public class StateCheckBeforeFinally {
    Object content;

    private static void requireContent(StateCheckBeforeFinally box) {
        if (box.content == null) {
            throw new IllegalStateException();
        }
    }

    public void run() {
        StringBuilder log = null;
        try {
            requireContent(new StateCheckBeforeFinally());
        } finally {
            log.append("done"); // expect-low: null-dereference
        }
    }
}
