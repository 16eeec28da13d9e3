// An assertion is the author's word, for just what it says.
package nullness;

import java.io.File;
import java.util.Objects;

public class Assertions {
    public int entries(File folder) {
        String[] names = folder.list();
        assert names != null : "not a folder";
        return names.length;
    }

    public int both(File first, File second) {
        String[] left = first.list();
        String[] right = second.list();
        assert left != null;
        return left.length + right.length; // expect: null-dereference
    }

    public int required(File folder) {
        return Objects.requireNonNull(folder.list()).length;
    }
}
