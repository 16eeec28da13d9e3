package dev.pathwise.frontend.lowering;

import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.IFNONNULL;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;

import dev.pathwise.frontend.classfile.Bytecodes;
import dev.pathwise.frontend.lowering.Code.Guard;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/**
 * Recognises try-with-resources as javac 7 to 25 and ecj compile it, and Kotlin's {@code use}.
 *
 * <p>Each form keeps the body's exception, the primary one, in a variable with no name. Its
 * handlers for Throwable become catch-alls, and its null tests become synthetic.
 */
final class ResourceCleanup {
  private final Code code;

  /** The JVM slots of primary exceptions. */
  private final BitSet primaries = new BitSet();

  /** The positions of handlers that the compiler wrote. */
  private final BitSet handlers = new BitSet();

  /** The position of one close of each resource, where its variable is in scope. */
  private final List<Integer> resourceLoads = new ArrayList<>();

  ResourceCleanup(Code code) {
    this.code = code;
  }

  void recognize() {
    for (Guard guard : code.guards) {
      int at = guard.handler();
      if (code.opcode(at) != ASTORE) {
        continue;
      }
      if (guard.type() == null) {
        ecjHandler(at);
      } else if (guard.type().equals("java/lang/Throwable")) {
        javacHandler(guard, at);
      }
    }
    if (handlers.isEmpty() && primaries.isEmpty()) {
      return;
    }
    code.guards.replaceAll(
        guard ->
            isCompilers(guard)
                ? new Guard(guard.start(), guard.end(), guard.handler(), null)
                : guard);
    for (int at = 1; at < code.size(); at++) {
      if (code.opcode(at) == ATHROW && loadsPrimary(at - 1)) {
        addResourceIfClosed(at - 3);
      }
    }
    for (int at = 1; at < code.size(); at++) {
      if (Bytecodes.isNullTest(code.opcode(at)) && (loadsPrimary(at - 1) || guardsClose(at))) {
        code.syntheticTests.set(at);
      }
    }
  }

  private void javacHandler(Guard guard, int at) {
    int caught = code.variable(at);
    if (code.accesses(at + 2, ALOAD, caught)
        && code.calls(at + 3, "addSuppressed")
        && code.loadsUnnamed(at + 1)) {
      // catch (Throwable t) { primary.addSuppressed(t); } around the close
      handlers.set(at);
      primaries.set(code.variable(at + 1));
      addResourceIfClosed(guard.start());
    } else if (code.accesses(at + 1, ALOAD, caught)
        && code.loadsUnnamed(at + 1)
        && code.opcode(at + 2) == ASTORE
        && code.accesses(at + 3, ALOAD, caught)
        && code.opcode(at + 4) == ATHROW) {
      // catch (Throwable t) { primary = t; throw t; }
      handlers.set(at);
      primaries.set(code.variable(at + 2));
    } else if (code.creates(at + 1, "java/lang/MatchException") && code.loadsUnnamed(at + 3)) {
      // Not a resource, but as little a handler that was written for what it catches.
      handlers.set(at);
    }
  }

  /**
   * Matches {@code if (primary == null) primary = t; else if (primary != t)
   * primary.addSuppressed(t);}.
   */
  private void ecjHandler(int at) {
    if (code.loadsUnnamed(at + 1)
        && code.opcode(at + 2) == IFNONNULL
        && code.opcode(at + 8) == IF_ACMPEQ
        && code.calls(at + 11, "addSuppressed")) {
      primaries.set(code.variable(at + 1));
    }
  }

  private void addResourceIfClosed(int load) {
    if (code.opcode(load) == ALOAD && code.calls(load + 1, "close")) {
      resourceLoads.add(load);
    }
  }

  private boolean isCompilers(Guard guard) {
    int at = guard.handler();
    // Since javac 11, the primary exception is caught by the handler that closes the resource.
    boolean closesForPrimary =
        code.opcode(at) == ASTORE
            && primaries.get(code.variable(at))
            && (resourceLoads.contains(at + 1) || resourceLoads.contains(at + 3));
    return handlers.get(at) || closesForPrimary;
  }

  private boolean loadsPrimary(int at) {
    return code.loadsUnnamed(at) && primaries.get(code.variable(at));
  }

  /** Whether a null test is of a resource and guards only its closing. */
  private boolean guardsClose(int test) {
    if (code.opcode(test) != IFNULL || code.opcode(test - 1) != ALOAD) {
      return false;
    }
    if (loadsPrimary(test + 1)) {
      // javac 7 and 8 test the primary exception next; 9 and 10 pass it to a helper.
      return code.opcode(test + 2) == IFNULL || code.calls(test + 3, "$closeResource");
    }
    int resource = code.variable(test - 1);
    if (!code.accesses(test + 1, ALOAD, resource) || !code.calls(test + 2, "close")) {
      return false;
    }
    for (int load : resourceLoads) {
      if (code.variable(load) == resource
          && Objects.equals(code.nameOf(resource, load), code.nameOf(resource, test))) {
        return true;
      }
    }
    return false;
  }
}
