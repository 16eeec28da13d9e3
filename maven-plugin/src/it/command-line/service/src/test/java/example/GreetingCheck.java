package example;

public class GreetingCheck {
  public int width() {
    String name = Users.nameOf(0);
    return name.length();
  }
}
