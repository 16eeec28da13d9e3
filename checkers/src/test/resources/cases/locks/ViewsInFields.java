// The two views of one lock, kept in fields of their own.
package locks;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

public class ViewsInFields {
    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private final Lock read = lock.readLock();
    private final Lock write = lock.writeLock();
    private int version;

    public void upgrades() {
        read.lock();
        try {
            write.lock(); // expect: double-lock
            try {
                version++;
            } finally {
                write.unlock();
            }
        } finally {
            read.unlock();
        }
    }

    public int downgrades() {
        write.lock();
        try {
            version++;
            read.lock();
        } finally {
            write.unlock();
        }
        try {
            return version;
        } finally {
            read.unlock();
        }
    }
}
