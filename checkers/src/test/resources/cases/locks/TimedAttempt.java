// The result of tryLock says whether there is anything to release.
package locks;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class TimedAttempt {
    private final Lock lock = new ReentrantLock();
    private int jobs;

    public void ignoresResult() throws InterruptedException {
        lock.tryLock(1, TimeUnit.SECONDS);
        try {
            jobs++;
        } finally {
            lock.unlock(); // expect: unlock-unheld
        }
    }

    public boolean returnsEarly(int limit) {
        if (!lock.tryLock()) { // expect: lock-leak
            return false;
        }
        if (jobs >= limit) {
            return false;
        }
        jobs++;
        lock.unlock();
        return true;
    }

    public void remembersResult() throws InterruptedException {
        boolean locked = false;
        try {
            locked = lock.tryLock(1, TimeUnit.SECONDS);
            if (locked) {
                jobs++;
            }
        } finally {
            if (locked) {
                lock.unlock();
            }
        }
    }

    public void spins() {
        while (!lock.tryLock()) {
            Thread.onSpinWait();
        }
        try {
            jobs++;
        } finally {
            lock.unlock();
        }
    }
}
