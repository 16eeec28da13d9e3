// A lock that is reached through a changeable field is the same one after unknown code has run.
package locks;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class LockBehindAField {
    public static class Session {
        final Lock lock = new ReentrantLock();
    }

    public interface Listener {
        void changed(LockBehindAField source);
    }

    private Session session;

    public void use(Session next) {
        session = next;
    }

    public void announce(Listener listener, boolean quiet) {
        session.lock.lock();
        try {
            if (!quiet) {
                listener.changed(this);
            }
        } finally {
            session.lock.unlock();
        }
    }

    public void announceUnlessQuiet(Listener listener, boolean quiet) {
        session.lock.lock(); // expect: lock-leak
        if (quiet) {
            return;
        }
        session.lock.unlock();
    }
}
