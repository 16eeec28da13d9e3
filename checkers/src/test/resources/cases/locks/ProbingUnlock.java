// An unlock whose failure the method catches asks whether the lock is held.
package locks;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class ProbingUnlock {
    private final Lock lock = new ReentrantLock();

    public void dropAndRetake() {
        try {
            lock.unlock();
        } catch (IllegalMonitorStateException e) {
            return;
        }
        lock.lock();
    }

    public void tryAndRelease() {
        lock.tryLock();
        lock.unlock(); // expect: unlock-unheld
    }
}
