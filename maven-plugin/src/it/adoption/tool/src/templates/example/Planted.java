package example;

public class Planted {
  public int width() {
    String name = Users.nameOf(0);
    return name.length();
  }
}
