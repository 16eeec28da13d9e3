package dev.pathwise.frontend.lowering;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.LOOKUPSWITCH;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.TABLESWITCH;

import dev.pathwise.frontend.classfile.Bytecodes;
import dev.pathwise.frontend.classfile.Interner;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.Types;
import dev.pathwise.program.Language;
import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Finds the code that compilers add of their own accord, and marks or removes it. */
final class Idioms {
  private final Code code;
  private final Interner interner;

  /** The positions of enum switch tables that are loaded but not yet indexed. */
  private final List<Integer> openTables = new ArrayList<>();

  private Idioms(Code code, Interner interner) {
    this.code = code;
    this.interner = interner;
  }

  static void recognize(Code code, Interner interner, Language language) {
    new Idioms(code, interner).scan();
    if (!code.guards.isEmpty()) {
      new ResourceCleanup(code).recognize();
    }
    switch (language) {
      case KOTLIN -> new KotlinIdioms(code).recognize();
      case SCALA -> new ScalaIdioms(code).recognize();
      case GROOVY -> new GroovyIdioms(code).recognize();
      case CLOJURE -> clojure(code);
      case JAVA -> {}
    }
  }

  /**
   * In Clojure every condition tests for nil, and nil fills each missing branch, absent key and
   * cleared variable. None of that is evidence.
   */
  private static void clojure(Code code) {
    code.syntheticTests.set(0, code.size());
    for (int at = 0; at < code.size(); at++) {
      code.excuseNull(at);
    }
    code.variables.removeIf(variable -> variable.name().contains("__auto__"));
  }

  private void scan() {
    for (int at = 0; at < code.size(); at++) {
      switch (code.opcode(at)) {
        case GETSTATIC -> staticField(at, (FieldInsnNode) code.at(at));
        case INVOKESTATIC -> staticCall(at, (MethodInsnNode) code.at(at));
        case TABLESWITCH, LOOKUPSWITCH -> enumSwitch(at);
        case NEW -> allocation(at, ((TypeInsnNode) code.at(at)).desc);
        default -> {}
      }
    }
  }

  private void staticField(int at, FieldInsnNode field) {
    if (field.name.equals("$assertionsDisabled")) {
      assertion(at, IFNE);
    } else if (field.name.equals("ENABLED") && field.owner.equals("kotlin/_Assertions")) {
      assertion(at, IFEQ);
    } else if (Bytecodes.isSwitchMap(field.name)) {
      openTables.add(at);
    }
  }

  private void staticCall(int at, MethodInsnNode call) {
    if (Bytecodes.isSwitchMap(call.name) && call.desc.equals("()[I")) {
      openTables.add(at);
    } else if (call.owner.equals("kotlin/jvm/internal/Intrinsics")
        && (call.name.startsWith("throw") || call.name.equals("reifiedOperationMarker"))) {
      // Code after a reification marker is a template, which runs only where it is inlined.
      code.cutOff(at);
    } else if (call.name.equals("requireNonNull")
        && call.owner.equals("java/util/Objects")
        && call.desc.equals("(Ljava/lang/Object;)Ljava/lang/Object;")
        && code.opcode(at - 1) == DUP
        && code.opcode(at + 1) == POP) {
      // javac's own check of a selector or a receiver, which is no deliberate guard.
      code.replace(
          at,
          new MethodInsnNode(
              INVOKEVIRTUAL, Types.OBJECT, "getClass", "()Ljava/lang/Class;", false));
    }
  }

  /** Makes an assertion an assumption: it is enabled and it holds. */
  private void assertion(int at, int skipOpcode) {
    if (code.opcode(at + 1) != skipOpcode) {
      return;
    }
    int skipTo = code.targetOf(((JumpInsnNode) code.at(at + 1)).label);
    int limit = skipTo > at ? skipTo : code.size();
    for (int failure = at + 2; failure < limit; failure++) {
      if (code.creates(failure, "java/lang/AssertionError")) {
        code.erase(at);
        code.erase(at + 1);
        code.syntheticTests.set(at, failure);
        code.replace(failure, Code.UNREACHABLE);
        return;
      }
    }
  }

  /**
   * Turns {@code switch (table[e.ordinal()])} into a switch on the ordinal that names its table.
   */
  private void enumSwitch(int at) {
    if (code.opcode(at - 1) != IALOAD || !code.calls(at - 2, "ordinal") || openTables.isEmpty()) {
      return;
    }
    int load = openTables.remove(openTables.size() - 1);
    for (Code.Guard guard : code.guards) {
      if (load < guard.handler() && guard.handler() < at) {
        // A try inside the selector makes the compiler park the table in a variable.
        return;
      }
    }
    FieldRef table =
        code.at(load) instanceof FieldInsnNode field
            ? interner.field(field.owner, field.name, "[I")
            : interner.field(
                ((MethodInsnNode) code.at(load)).owner,
                ((MethodInsnNode) code.at(load)).name,
                "[I");
    code.switchMaps.put(at, table);
    code.erase(load);
    code.erase(at - 1);
  }

  private void allocation(int at, String type) {
    switch (type) {
      case "java/lang/MatchException" -> {
        // With a cause instead, it wraps what a record's accessor threw.
        if (code.opcode(at + 2) == ACONST_NULL && code.opcode(at + 3) == ACONST_NULL) {
          code.cutOff(at);
        }
      }
      case "java/lang/IncompatibleClassChangeError" -> {
        if (code.calls(at + 2, "<init>") && isSwitchDefault(at)) {
          code.cutOff(at);
        }
      }
      default -> {}
    }
  }

  private boolean isSwitchDefault(int position) {
    for (int at = 0; at < position; at++) {
      if (SwitchTable.isSwitch(code.opcode(at))
          && code.targetOf(SwitchTable.of(code.at(at)).otherwise()) == position) {
        return true;
      }
    }
    return false;
  }
}
