package example;

public class Banner {
  public int width() {
    String name = Users.nameOf(0);
    return name.length();
  }
}
