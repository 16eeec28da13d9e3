package example;

public class Locks {
  public static final Object USERS = new Object();
  public static final Object ORDERS = new Object();
  public static int changes;
}
