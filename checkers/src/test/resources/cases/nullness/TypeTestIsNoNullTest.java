// Failing an instanceof test shows nothing of what the author expects, and a list's size is never its index.
package nullness;

import java.util.ArrayList;
import java.util.List;

public class TypeTestIsNoNullTest {
    private final List<Integer> stars = new ArrayList<>();

    public int length(String text) {
        if (text instanceof CharSequence) {
            stars.add(1);
        }
        return text.length();
    }

    public int latest() {
        return stars.isEmpty() ? 0 : stars.get(stars.size()); // expect: index-out-of-bounds
    }
}
