package example;

class Banner {
  int width(String text) {
    return text == null ? text.length() : 0;
  }
}
