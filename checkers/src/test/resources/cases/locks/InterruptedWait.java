// An interrupted lockInterruptibly has not taken the lock.
package locks;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

public class InterruptedWait {
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition filled = lock.newCondition();
    private int items;

    public void insideTry() throws InterruptedException {
        try {
            lock.lockInterruptibly();
            items++;
        } finally {
            lock.unlock(); // expect: unlock-unheld
        }
    }

    public void beforeTry() throws InterruptedException {
        lock.lockInterruptibly();
        try {
            while (items == 0) {
                filled.await();
            }
            items--;
        } finally {
            lock.unlock();
        }
    }

    public void asksFirst() throws InterruptedException {
        try {
            lock.lockInterruptibly();
            items++;
        } finally {
            if (lock.isHeldByCurrentThread()) {
                lock.unlock();
            }
        }
    }

    public void awaitsWithoutFinally() throws InterruptedException {
        lock.lock(); // expect: lock-leak
        while (items == 0) {
            filled.await();
        }
        lock.unlock();
    }
}
