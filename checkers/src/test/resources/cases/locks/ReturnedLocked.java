// A helper returns the lock that it has taken, for its caller to release.
package locks;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

public class ReturnedLocked {
    private final Lock[] stripes = {new ReentrantLock(), new ReentrantLock()};
    private final int[] counts = new int[2];

    private Lock lockStripe(int key) {
        Lock stripe = stripes[key & 1];
        stripe.lock();
        return stripe;
    }

    public void add(int key) {
        Lock stripe = lockStripe(key);
        try {
            counts[key & 1]++;
        } finally {
            stripe.unlock();
        }
    }

    public void remove(int key) {
        Lock stripe = lockStripe(key); // expect: lock-leak
        if (counts[key & 1] == 0) {
            return;
        }
        counts[key & 1]--;
        stripe.unlock();
    }
}
