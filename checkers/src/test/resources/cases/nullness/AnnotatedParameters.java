// Null is passed where an annotation forbids it, and the callee's code is unknown.
package nullness;

import org.jspecify.annotations.NonNull;
import org.jspecify.annotations.Nullable;

public class AnnotatedParameters {
    public interface Mailer {
        void send(@NonNull String to, @Nullable String copy);
    }

    public static final class Letter {
        final String title;

        Letter(@NonNull String title) {
            this.title = title;
        }
    }

    public Letter untitled() {
        return new Letter(null); // expect-low: null-dereference
    }

    public void swapped(Mailer mailer, String customer) {
        mailer.send(null, customer); // expect: null-dereference
    }

    public void withoutCopy(Mailer mailer, String customer) {
        mailer.send(customer, null);
    }
}
