package example;

public class Users {
  public static String nameOf(int id) {
    return id == 0 ? null : "user " + id;
  }
}
