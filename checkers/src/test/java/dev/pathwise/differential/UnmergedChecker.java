package dev.pathwise.differential;

import com.google.common.reflect.Reflection;
import dev.pathwise.checker.Callback;
import dev.pathwise.checker.Checker;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Report;
import dev.pathwise.checker.Subscriptions;
import dev.pathwise.finding.Rule;
import java.util.List;

/**
 * A checker whose reports name no cause, so that each faulty line gets its own finding. A fault
 * that only this one reports was merged with another of the same cause.
 */
record UnmergedChecker(Checker checker) implements Checker {
  @Override
  public List<Rule> rules() {
    return checker.rules();
  }

  @Override
  public void register(Subscriptions on) {
    checker.register(wrap(Subscriptions.class, on));
  }

  private static <T> T wrap(Class<T> type, Object target) {
    return Reflection.newProxy(
        type,
        (proxy, method, arguments) -> {
          if (method.getName().equals("causedBy")) {
            return proxy;
          }
          Class<?>[] types = method.getParameterTypes();
          for (int i = 0; i < types.length; i++) {
            arguments[i] = wrapIfOnWayToReport(types[i], arguments[i]);
          }
          return wrapIfOnWayToReport(method.getReturnType(), method.invoke(target, arguments));
        });
  }

  private static Object wrapIfOnWayToReport(Class<?> type, Object value) {
    if (value instanceof CheckerContext) {
      return wrap(CheckerContext.class, value);
    }
    return type == Report.class || type == Callback.class ? wrap(type, value) : value;
  }
}
