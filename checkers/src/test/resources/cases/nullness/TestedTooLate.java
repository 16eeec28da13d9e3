// A value is used before the test that shows it may be null.
package nullness;

import java.io.File;

public class TestedTooLate {
    public String normalise(String code) {
        String trimmed = code.trim(); // expect: null-dereference
        if (code == null) {
            return "";
        }
        return trimmed;
    }

    public boolean isBlank(String code) {
        return code.isEmpty() || code == null; // expect: null-dereference
    }

    public String normaliseInTime(String code) {
        if (code == null) {
            return "";
        }
        return code.trim();
    }

    public int depth(File file) {
        int depth = file.getName().isEmpty() ? 0 : 1;
        file = file.getParentFile();
        return file == null ? depth : depth + 1;
    }
}
