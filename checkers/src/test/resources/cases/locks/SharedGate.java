// A write lock keeps two orders apart; a read lock, which both sides can hold, does not.
package locks;

import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

public class SharedGate {
    private final ReadWriteLock gate = new ReentrantReadWriteLock();
    private final Object index = new Object();
    private final Object data = new Object();
    private final Object journal = new Object();
    private final Object snapshot = new Object();
    private int changes;

    public void insert() {
        gate.readLock().lock();
        try {
            synchronized (index) {
                synchronized (data) { // expect-one: lock-order
                    changes++;
                }
            }
        } finally {
            gate.readLock().unlock();
        }
    }

    public void delete() {
        gate.readLock().lock();
        try {
            synchronized (data) {
                synchronized (index) { // expect-one: lock-order
                    changes++;
                }
            }
        } finally {
            gate.readLock().unlock();
        }
    }

    public void save() {
        gate.writeLock().lock();
        try {
            synchronized (journal) {
                synchronized (snapshot) {
                    changes = 0;
                }
            }
        } finally {
            gate.writeLock().unlock();
        }
    }

    public void restore() {
        gate.writeLock().lock();
        try {
            synchronized (snapshot) {
                synchronized (journal) {
                    changes = 0;
                }
            }
        } finally {
            gate.writeLock().unlock();
        }
    }
}
