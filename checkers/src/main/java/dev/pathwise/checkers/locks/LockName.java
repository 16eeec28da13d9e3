package dev.pathwise.checkers.locks;

import static dev.pathwise.ir.Casting.dynCast;
import static dev.pathwise.ir.Casting.isa;

import dev.pathwise.checker.CheckerContext;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.Types;
import dev.pathwise.program.Answer;
import dev.pathwise.state.Content;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.StaticRegion;
import dev.pathwise.state.Trace;
import dev.pathwise.state.TypeValue;
import dev.pathwise.state.Value;
import org.jspecify.annotations.Nullable;

/**
 * A name for a lock that all methods agree on: a static field, a class, a field that holds a plain
 * lock, or the class of an object that is its own monitor.
 *
 * @param shared whether it is held only for reading
 * @param byClass whether it stands for any instance of a class, so that two uses may mean different
 *     objects
 */
record LockName(String key, String display, boolean shared, boolean byClass) {

  /** The name of {@code lock}; null unless it is static or reached from {@code this} by fields. */
  static @Nullable LockName of(Value lock, CheckerContext context) {
    Value whole = LockCalls.whole(lock);
    boolean shared = LockCalls.isRead(lock);
    TypeValue type = dynCast(whole, TypeValue.class);
    if (type != null) {
      return new LockName(type.type() + ".class", type.toString(), shared, false);
    }
    if (!isRooted(whole, context)) {
      return null;
    }
    Content content = dynCast(whole, Content.class);
    FieldRef field = content == null ? null : content.region().field();
    String declared = whole.sort().type();
    if (content != null
        && field != null
        && (isa(content.region(), StaticRegion.class)
            || declared.startsWith("java/")
            || declared.startsWith("[")
            || context.program().isSubtype(declared, "java/util/Map") == Answer.YES
            || context.program().isSubtype(declared, "java/util/Collection") == Answer.YES
            || context.program().isSubtype(declared, "java/util/concurrent/locks/Lock")
                == Answer.YES)) {
      return new LockName(
          field.owner() + "." + field.name(),
          Types.simpleName(field.owner()) + "." + field.name(),
          shared,
          false);
    }
    // An object's own methods know its class better than a field of an interface type does.
    Trace inside = context.site().inside();
    String locker =
        inside == null ? declared : inside.innermost().place().className().replace('.', '/');
    boolean related =
        context.program().isSubtype(locker, declared) == Answer.YES
            || context.program().isSubtype(declared, locker) == Answer.YES;
    String owner = related ? locker : declared;
    return new LockName(owner, Types.simpleName(owner), shared, true);
  }

  private static boolean isRooted(Value value, CheckerContext context) {
    Content content = dynCast(value, Content.class);
    if (content == null) {
      Parameter parameter = dynCast(value, Parameter.class);
      return parameter != null
          && parameter.index() == 0
          && !context.method().isStatic()
          && !context.method().isConstructor();
    }
    Value base = content.region().base();
    return content.region().field() != null && (base == null || isRooted(base, context));
  }
}
