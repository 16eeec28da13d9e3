// A helper creates the field, so methods that call it first are safe.
package nullness;

import java.util.HashMap;
import java.util.Map;

public class LazyInitialiser {
    private Map<String, String> settings;

    private void load() {
        if (settings == null) {
            settings = new HashMap<>();
        }
    }

    public void put(String key, String value) {
        load();
        settings.put(key, value);
    }

    public boolean has(String key) {
        load();
        return settings.containsKey(key);
    }

    public int reload() {
        settings = null;
        load();
        return settings.size();
    }

    public int unload() {
        settings = null;
        return settings.size(); // expect: null-dereference
    }
}
