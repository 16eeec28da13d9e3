// A list that is created on first use, which all methods but one allow for.
package nullness;

import java.util.ArrayList;
import java.util.List;

public class LazyField {
    private List<String> warnings;

    public void warn(String message) {
        if (warnings == null) {
            warnings = new ArrayList<>();
        }
        warnings.add(message);
    }

    public int count() {
        return warnings == null ? 0 : warnings.size();
    }

    public boolean has(String message) {
        return warnings != null && warnings.contains(message);
    }

    public void reset() {
        warnings.clear(); // expect: null-dereference
    }
}
