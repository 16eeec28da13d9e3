package example;

public class Greeting {
  public int width() {
    String name = Users.nameOf(0);
    return name.length();
  }
}
