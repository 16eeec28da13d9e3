package example;

public class SignUp {
  public void run() {
    synchronized (Locks.USERS) {
      synchronized (Locks.ORDERS) {
        Locks.changes++;
      }
    }
  }
}
