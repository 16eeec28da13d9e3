package dev.pathwise.engine;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.Call;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.model.EffectKind;
import dev.pathwise.state.Value;
import java.util.List;
import java.util.Set;

/** The declared exceptions that working programs never see, so that a path with one is doubtful. */
final class RemoteFailures {
  private static final Set<String> NEVER_SEEN =
      Set.of(
          "java/lang/CloneNotSupportedException",
          "java/lang/InstantiationException",
          "java/lang/NoSuchMethodException",
          "java/io/UnsupportedEncodingException",
          Exceptions.THROWABLE);

  /** Thrown for a bad argument, which a constant has long been found not to be. */
  private static final Set<String> OF_BAD_ARGUMENTS =
      Set.of(
          "java/security/NoSuchAlgorithmException",
          "java/net/MalformedURLException",
          "java/net/URISyntaxException");

  private static final Set<String> PROPERTIES =
      Set.of("position", "size", "length", "release", "toURL");
  private static final List<String> WORKING_GETTERS =
      List.of("Stream", "Reader", "Writer", "Connection", "Response", "Content", "Next");

  private RemoteFailures() {}

  static boolean include(Callee callee, Call call, String type) {
    return callee.model.has(EffectKind.CLOSES)
        || NEVER_SEEN.contains(type)
        || (OF_BAD_ARGUMENTS.contains(type)
            && Iterables.all(
                Iterables.skip(call.operands(), callee.isConstructor() ? 1 : 0), Value::isConstant))
        || (callee.hasReceiver()
            && !callee.model.has(EffectKind.OPENS)
            && (isPlainGetter(callee.method) || (callee.isLibrary && needsBrokenReceiver(callee))));
  }

  /** A getter that hands out a stream or a connection, or awaits a response, does real work. */
  private static boolean isPlainGetter(MethodRef method) {
    String name = method.name();
    return method.parameterTypes().isEmpty()
        && (name.startsWith("get") || name.startsWith("is"))
        && name.length() > "get".length()
        && !Iterables.any(WORKING_GETTERS, name::contains);
  }

  /**
   * Setting an option or reading a property fails only on an object that is already broken, and a
   * socket that fails to connect closes itself.
   */
  private static boolean needsBrokenReceiver(Callee callee) {
    String name = callee.method.name();
    return name.startsWith("set")
        || name.startsWith("configure")
        || (name.equals("connect") && !callee.method.owner().contains("URL"))
        || PROPERTIES.contains(name)
        || (name.startsWith("get")
            && name.endsWith("Stream")
            && callee.model.has(EffectKind.WRAPS));
  }
}
