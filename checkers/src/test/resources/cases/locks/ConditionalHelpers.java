// Helpers lock and unlock under one field test, with unknown code between and inside them.
package locks;

import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class ConditionalHelpers {
    public interface Directory {
        void open();

        void search(String name) throws IOException;
    }

    private final Lock single = new ReentrantLock();
    private Queue<Directory> pool;

    public void setPool(Queue<Directory> pool) {
        this.pool = pool;
    }

    private void take(Directory directory) {
        if (pool == null) {
            single.lock();
        }
        directory.open();
    }

    private void give(Directory directory) {
        if (pool == null) {
            single.unlock();
        } else {
            pool.add(directory);
        }
    }

    public void find(Directory directory, String name) throws IOException {
        take(directory);
        try {
            directory.search(name);
        } finally {
            give(directory);
        }
    }

    public void findWithoutFinally(Directory directory, String name) throws IOException {
        take(directory); // expect: lock-leak
        directory.search(name);
        give(directory);
    }
}
