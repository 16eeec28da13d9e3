// A task that runs later sees what it captured, but not the fields as they were.
package nullness;

import java.util.concurrent.ExecutorService;

public class SubmittedTask {
    private StringBuilder report;

    public void notifyLater(ExecutorService pool, Runnable listener) {
        if (listener == null) {
            System.err.println("nobody listens");
        }
        pool.execute(() -> listener.run()); // expect: null-dereference
    }

    public void notifyIfAnyone(ExecutorService pool, Runnable listener) {
        if (listener != null) {
            pool.execute(() -> listener.run());
        }
    }

    public int buildInBackground(ExecutorService pool) throws Exception {
        report = null;
        pool.submit(() -> report = new StringBuilder("done")).get();
        return report.length();
    }
}
