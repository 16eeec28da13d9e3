// A re-entrant lock may be taken again, and is released as often as it is taken.
package locks;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.StampedLock;

public class Reentry {
    private final Lock lock = new ReentrantLock();
    private final StampedLock stamped = new StampedLock();
    private int total;

    public void add(int amount) {
        lock.lock();
        try {
            total += amount;
        } finally {
            lock.unlock();
        }
    }

    public void addTwice(int amount) {
        lock.lock();
        try {
            add(amount);
            add(amount);
        } finally {
            lock.unlock();
        }
    }

    public void releasesTwice(int amount) {
        lock.lock();
        try {
            if (amount < 0) {
                lock.unlock();
                return;
            }
            total += amount;
        } finally {
            lock.unlock(); // expect: unlock-unheld
        }
    }

    public void reset() {
        long stamp = stamped.writeLock();
        try {
            total = 0;
        } finally {
            stamped.unlockWrite(stamp);
        }
    }

    public void resetInside() {
        long stamp = stamped.writeLock();
        try {
            reset(); // expect: double-lock
        } finally {
            stamped.unlockWrite(stamp);
        }
    }
}
