// A task that an executor runs does not hold its submitter's locks.
package locks;

import java.util.concurrent.Executor;

public class HandedToAnotherThread {
    private final Object queue = new Object();
    private final Object disk = new Object();
    private int pending;

    public void schedule(Executor executor) {
        synchronized (queue) {
            pending++;
            executor.execute(() -> {
                synchronized (disk) {
                    System.out.println("written");
                }
            });
        }
    }

    public void flush() {
        synchronized (disk) {
            synchronized (queue) {
                pending = 0;
            }
        }
    }
}
