// A stream or a collection runs a lambda that has captured null.
package nullness;

import java.util.ArrayList;
import java.util.List;

public class CapturedInPipeline {
    public void collect(List<String> names, boolean keep) {
        List<String> kept = keep ? new ArrayList<>() : null;
        names.forEach(name -> kept.add(name)); // expect: null-dereference
    }

    public long matching(List<String> names, String filter) {
        String prefix = filter == null ? null : filter.trim();
        return names.stream().filter(name -> prefix.equals(name)).count(); // expect: null-dereference
    }

    public long matchingOrAll(List<String> names, String filter) {
        String prefix = filter == null ? null : filter.trim();
        return names.stream().filter(name -> prefix == null || prefix.equals(name)).count();
    }

    public String last(List<String> names) {
        String[] last = {null};
        names.forEach(name -> last[0] = name);
        return names.isEmpty() ? "" : last[0].trim();
    }
}
