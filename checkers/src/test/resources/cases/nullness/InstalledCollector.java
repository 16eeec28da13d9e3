// An object that is installed in a field while unknown code runs can be filled through it.
package nullness;

public class InstalledCollector {
    public static final class Collector {
        Object value = null;
    }

    public interface Entity {
        void provide();
    }

    private Collector current;
    private Entity entity;

    public void manage(Entity managed) {
        entity = managed;
    }

    public void provided(Object value) {
        current.value = value;
    }

    private void collect(Collector collector) {
        Collector previous = current;
        current = collector;
        entity.provide();
        current = previous;
    }

    public int fetch() {
        Collector collector = new Collector();
        collect(collector);
        return collector.value.hashCode();
    }

    public int fetchWithoutCollecting() {
        return new Collector().value.hashCode(); // expect: null-dereference
    }
}
