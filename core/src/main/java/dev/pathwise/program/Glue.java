package dev.pathwise.program;

/** Tells the methods that a compiler writes whole, to lead into or to copy those of the source. */
final class Glue {
  private Glue() {}

  static boolean includes(MethodInfo method) {
    String name = method.ref().name();
    // Kotlin once called these bridges, but they hold the source's default arguments.
    if (method.isBridge() && !name.endsWith("$default")) {
      return true;
    }
    String parent = method.owner().superName();
    return switch (method.owner().language()) {
      case KOTLIN ->
          name.endsWith("$$forInline")
              || "kotlin/coroutines/jvm/internal/ContinuationImpl".equals(parent)
              || "kotlin/coroutines/jvm/internal/RestrictedContinuationImpl".equals(parent);
      case SCALA ->
          name.endsWith("$adapted") || (method.calls().size() == 1 && calls(method, name + '$'));
      // A closure with an implicit parameter can be called without one, and then passes null.
      case GROOVY ->
          "groovy/lang/Closure".equals(parent)
              && method.ref().parameterTypes().isEmpty()
              && calls(method, "doCall");
      case CLOJURE ->
          name.equals("invoke")
              && method.calls().size() <= 2
              && calls(method, "invokeStatic")
              && method.owner().firstMethodNamed("invokeStatic") != null;
      case JAVA -> false;
    };
  }

  private static boolean calls(MethodInfo method, String target) {
    for (CallSite call : method.calls()) {
      if (call.method().name().equals(target)) {
        return true;
      }
    }
    return false;
  }
}
