// A cycle through an interface, between an explicit lock and a monitor.
package locks;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class PoolAndLease {
    public interface Owner {
        void giveBack();
    }

    public static final class Pool implements Owner {
        private final Lock lock = new ReentrantLock();
        private final Lease lease = new Lease(this);
        private int free;

        @Override
        public void giveBack() {
            lock.lock();
            try {
                free++;
            } finally {
                lock.unlock();
            }
        }

        public void shutDown() {
            lock.lock();
            try {
                lease.revoke(); // expect-one: lock-order
            } finally {
                lock.unlock();
            }
        }
    }

    public static final class Lease {
        private final Owner owner;
        private boolean valid = true;

        Lease(Owner owner) {
            this.owner = owner;
        }

        public synchronized void revoke() {
            valid = false;
        }

        public synchronized void end() {
            valid = false;
            owner.giveBack(); // expect-one: lock-order
        }
    }
}
