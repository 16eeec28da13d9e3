// The view that is released must be the one that was taken.
package locks;

import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

public class WrongView {
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private int version;

    public int current() {
        lock.readLock().lock();
        try {
            return version;
        } finally {
            lock.readLock().unlock();
        }
    }

    public void bump() {
        lock.writeLock().lock();
        try {
            version++;
        } finally {
            lock.readLock().unlock(); // expect: unlock-unheld
        }
    }
}
