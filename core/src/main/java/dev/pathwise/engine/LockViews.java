package dev.pathwise.engine;

import com.google.common.collect.Iterables;
import dev.pathwise.ir.Block;
import dev.pathwise.ir.Body;
import dev.pathwise.ir.FieldLoad;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.FieldStore;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.Invoke;
import dev.pathwise.model.EffectKind;
import dev.pathwise.program.FieldInfo;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Program;
import dev.pathwise.state.Operation.Op;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a field that an initialiser sets to the read or write view of a lock, so that the two
 * views are known to be one lock's.
 */
final class LockViews {
  /**
   * The view {@code op} of the lock in the sibling field {@code lock}, which is made up if the lock
   * is kept in none.
   */
  record View(Op op, FieldRef lock) {}

  private LockViews() {}

  static boolean canBeView(FieldRef field) {
    String type = field.descriptor();
    return type.startsWith("Ljava/util/concurrent/locks/")
        && (type.endsWith("/Lock;") || type.contains("$"));
  }

  static @Nullable View of(FieldInfo field, Program program, Callees callees) {
    if (!canBeView(field.ref())) {
      return null;
    }
    for (MethodInfo method : field.owner().methods()) {
      boolean initialises =
          field.isStatic() ? method.isStaticInitializer() : method.isConstructor();
      if (initialises
          && Iterables.any(
              method.calls(), site -> viewOf(callees.of(site.method(), site.dispatch())) != null)) {
        View view = search(field, program.body(method), callees);
        if (view != null) {
          return view;
        }
      }
    }
    return null;
  }

  private static @Nullable Op viewOf(Callee callee) {
    return callee.model.has(EffectKind.READ_VIEW)
        ? Op.READ_VIEW
        : callee.model.has(EffectKind.WRITE_VIEW) ? Op.WRITE_VIEW : null;
  }

  private static @Nullable View search(FieldInfo field, Body body, Callees callees) {
    FieldRef lock = null;
    Op op = null;
    int seen = 0;
    for (Block block : body.blocks()) {
      Instruction previous = null;
      for (Instruction instruction : block.instructions()) {
        if (instruction instanceof FieldStore store
            && store.field().equals(field.ref())
            && op != null) {
          // Views of a lock that no field holds are taken to come in pairs.
          return new View(
              op,
              lock != null
                  ? lock
                  : new FieldRef(
                      field.owner().name(),
                      "read-write lock " + ((seen + 1) / 2),
                      "Ljava/lang/Object;"));
        }
        op =
            instruction instanceof Invoke call
                ? viewOf(callees.of(call.method(), call.dispatch()))
                : null;
        if (op != null) {
          seen++;
          lock =
              previous instanceof FieldLoad load
                      && load.field().owner().equals(field.owner().name())
                      && (load.base() == null) == field.isStatic()
                  ? load.field()
                  : null;
        }
        previous = instruction;
      }
    }
    return null;
  }
}
