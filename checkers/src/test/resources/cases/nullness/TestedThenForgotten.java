// A test for null covers one use and not the next.
package nullness;

import java.util.ArrayList;
import java.util.List;

public class TestedThenForgotten {
    public int record(List<String> log, String entry) {
        if (log != null) {
            log.add(entry);
        }
        return log.size(); // expect: null-dereference
    }

    public boolean hasItems(List<String> items) {
        return items != null || !items.isEmpty(); // expect: null-dereference
    }

    public int recordAnywhere(List<String> log, String entry) {
        if (log == null) {
            log = new ArrayList<>();
        }
        log.add(entry);
        return log.size();
    }

    public boolean sameName(String a, String b) {
        if (a == null && b == null) {
            return true;
        }
        if (a == null || b == null) {
            return false;
        }
        return a.trim().equals(b.trim());
    }
}
