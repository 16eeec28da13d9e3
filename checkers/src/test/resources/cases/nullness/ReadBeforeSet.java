// A constructor calls a method that reads a field which it sets only later.
package nullness;

import java.util.ArrayList;
import java.util.List;

public class ReadBeforeSet {
    public static final class Early {
        private final List<String> names;

        public Early(String first) {
            add(first); // expect-one: null-dereference
            names = new ArrayList<>();
        }

        private void add(String name) {
            names.add(name); // expect-one: null-dereference
        }
    }

    public static final class InOrder {
        private final List<String> names;

        public InOrder(String first) {
            names = new ArrayList<>();
            add(first);
        }

        private void add(String name) {
            names.add(name);
        }
    }
}
