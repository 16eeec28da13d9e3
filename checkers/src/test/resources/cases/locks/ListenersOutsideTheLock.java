// Listeners that are called after the lock is released cannot close a cycle.
package locks;

import java.util.ArrayList;
import java.util.List;

public class ListenersOutsideTheLock {
    public interface Listener {
        void changed(int value);
    }

    public static final class Model {
        private final List<Listener> listeners = new ArrayList<>();
        private int value;

        public synchronized void subscribe(Listener listener) {
            listeners.add(listener);
        }

        public synchronized int get() {
            return value;
        }

        public void set(int next) {
            List<Listener> copy;
            synchronized (this) {
                value = next;
                copy = new ArrayList<>(listeners);
            }
            for (Listener listener : copy) {
                listener.changed(next);
            }
        }
    }

    public static final class View implements Listener {
        private final Model model;
        private int shown;

        public View(Model model) {
            this.model = model;
            model.subscribe(this);
        }

        @Override
        public synchronized void changed(int value) {
            shown = value;
        }

        public synchronized void refresh() {
            shown = model.get();
        }
    }
}
