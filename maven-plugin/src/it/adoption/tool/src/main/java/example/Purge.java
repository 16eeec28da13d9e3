package example;

public class Purge {
  public void run() {
    synchronized (Locks.ORDERS) {
      synchronized (Locks.USERS) {
        Locks.changes++;
      }
    }
  }
}
