// An annotation says that a result, a parameter or a field may be null.
package nullness;

import java.util.Objects;
import javax.annotation.CheckForNull;
import org.jspecify.annotations.Nullable;

public class AnnotatedResults {
    public interface Directory {
        @Nullable String nickname(long id);

        @CheckForNull
        String phone(long id);

        String name(long id);
    }

    public int nicknameLength(Directory directory, long id) {
        return directory.nickname(id).length(); // expect: null-dereference
    }

    public String dial(Directory directory, long id) {
        return directory.phone(id).trim(); // expect: null-dereference
    }

    public String label(Directory directory, long id) {
        String nickname = directory.nickname(id);
        return nickname != null ? nickname.trim() : directory.name(id).trim();
    }

    public String greet(@Nullable String title) {
        return title.trim(); // expect: null-dereference
    }

    public String greetPolitely(@Nullable String title) {
        return Objects.requireNonNullElse(title, "").trim();
    }
}
