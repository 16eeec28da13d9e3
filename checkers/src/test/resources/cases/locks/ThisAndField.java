// An object's own monitor against a lock in its field, where one side re-enters that lock.
package locks;

public class ThisAndField {
    private final Object guard = new Object();
    private int turns;

    public synchronized void forward() {
        synchronized (guard) { // expect-one: lock-order
            turns++;
        }
    }

    public void backward() {
        synchronized (guard) {
            forward(); // expect-one: lock-order
        }
    }
}
