package example;

class Odd {
  static int sum(int a, int b, int c) {
    return a + b + c;
  }
}
