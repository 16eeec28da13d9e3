package dev.pathwise.frontend.lowering;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NOP;
import static org.objectweb.asm.Opcodes.RETURN;

import dev.pathwise.frontend.classfile.Bytecodes;
import dev.pathwise.frontend.classfile.StackEffect;
import dev.pathwise.frontend.classfile.WordStack;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;
import sootup.core.jimple.common.stmt.Stmt;
import sootup.core.types.ClassType;
import sootup.core.views.View;
import sootup.java.bytecode.frontend.conversion.AsmMethodSource;
import sootup.java.core.JavaIdentifierFactory;
import sootup.java.core.JavaModuleIdentifierFactory;
import sootup.java.core.types.ModuleJavaClassType;
import sootup.java.core.views.JavaView;

/**
 * Has SootUp turn the stack code of some blocks into Jimple.
 *
 * <p>SootUp gets the blocks as one straight line. Each starts by pushing its entry stack, and ends
 * by passing its exit stack to a call named {@link #END_OF_BLOCK}, or with a {@code nop} if that is
 * empty. So SootUp never merges stacks, where it is slow and confuses variables, and never sees the
 * exception table, whose order it loses. Each instruction's line number is its position plus one,
 * so a statement leads back to its bytecode. Names are read from there, and SootUp, for which they
 * are costly, sees placeholders.
 */
final class JimpleTranslator {
  /** How many instructions SootUp takes at a time. Its naming of temporaries is quadratic. */
  static final int BATCH_SIZE = 96;

  static final String END_OF_BLOCK = "end";

  private static final String ANY_NAME = "x";
  private static final String ANY_ARRAY = "[I";

  private final View view = new NamelessView();
  private final ClassType anyClass = view.getIdentifierFactory().getClassType(ANY_NAME);
  private final Constructor<AsmMethodSource> newSource;
  private final Method setDeclaringClass;

  JimpleTranslator() {
    // SootUp's public route to a method source reads a whole class from a file.
    try {
      newSource =
          AsmMethodSource.class.getDeclaredConstructor(
              int.class,
              String.class,
              String.class,
              String.class,
              String[].class,
              View.class,
              List.class);
      setDeclaringClass =
          AsmMethodSource.class.getDeclaredMethod("setDeclaringClass", ClassType.class);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("this version of SootUp is not supported", e);
    }
    newSource.setAccessible(true);
    setDeclaringClass.setAccessible(true);
  }

  /** The statements of the blocks in order, followed by a return. */
  List<Stmt> translate(Code code, Slots slots, List<DraftBlock> blocks) {
    AsmMethodSource source = emptySource();
    source.maxLocals = slots.variableCount();
    source.localVariables = null;
    for (DraftBlock block : blocks) {
      append(code, slots, block, source.instructions);
    }
    source.instructions.add(new InsnNode(RETURN));
    return source.resolveBody(List.of()).getControlFlowGraph().getStartingStmtBlock().getStmts();
  }

  private AsmMethodSource emptySource() {
    try {
      AsmMethodSource source =
          newSource.newInstance(ACC_STATIC, ANY_NAME, "()V", null, null, view, List.of());
      setDeclaringClass.invoke(source, anyClass);
      return source;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this version of SootUp is not supported", e);
    }
  }

  private static void append(Code code, Slots slots, DraftBlock block, InsnList out) {
    WordStack<AbstractInsnNode> entry = requireNonNull(block.entry);
    out.add(new LineNumberNode(block.start + 1, null));
    for (int depth = 0; depth < entry.size(); depth++) {
      AbstractInsnNode word = requireNonNull(entry.get(depth));
      if (StackShapes.isComputed(word)) {
        out.add(new VarInsnNode(StackShapes.isWide(word) ? LLOAD : ILOAD, slots.crossing(depth)));
      } else if (word != StackShapes.FILLER) {
        out.add(placeholder(word));
      }
    }
    for (int at = block.start;
        at < block.end && ControlFlow.terminatorKind(code.at(at)) == null;
        at++) {
      // A store joins the statement that made its value, and must leave that position in place.
      if (!Bytecodes.isStore(code.opcode(at))) {
        out.add(new LineNumberNode(at + 1, null));
      }
      if (code.opcode(at) != NOP) {
        out.add(placeholder(code.at(at)));
      }
    }
    if (block.exit.size() == 0) {
      out.add(new InsnNode(NOP));
      return;
    }
    StringBuilder descriptor = new StringBuilder("(");
    for (int depth = 0; depth < block.exit.size(); depth++) {
      AbstractInsnNode word = requireNonNull(block.exit.get(depth));
      if (word != StackShapes.FILLER) {
        descriptor.append(StackShapes.isWide(word) ? 'J' : 'I');
      }
    }
    out.add(call(INVOKESTATIC, END_OF_BLOCK, descriptor.append(")V").toString()));
  }

  /** A new instruction with the same effect on the stack and the variables, but no names. */
  private static AbstractInsnNode placeholder(AbstractInsnNode node) {
    int opcode = node.getOpcode();
    if (node instanceof MethodInsnNode call) {
      return call(opcode, ANY_NAME, erase(call.desc));
    } else if (node instanceof FieldInsnNode field) {
      return new FieldInsnNode(
          opcode, ANY_NAME, ANY_NAME, StackEffect.words(field.desc) == 2 ? "J" : "I");
    } else if (node instanceof TypeInsnNode) {
      return new TypeInsnNode(opcode, opcode == NEW || opcode == INSTANCEOF ? ANY_NAME : ANY_ARRAY);
    } else if (node instanceof InvokeDynamicInsnNode call) {
      return call(INVOKESTATIC, ANY_NAME, erase(call.desc));
    } else if (node instanceof LdcInsnNode constant
        && constant.cst instanceof ConstantDynamic dynamic) {
      // SootUp takes every dynamic constant to be one word wide.
      return call(INVOKESTATIC, ANY_NAME, dynamic.getSize() == 2 ? "()J" : "()I");
    }
    return node.clone(Map.of());
  }

  private static MethodInsnNode call(int opcode, String name, String descriptor) {
    return new MethodInsnNode(opcode, ANY_NAME, name, descriptor, false);
  }

  /** Reduces each type in a method descriptor to an int or a long of the same size. */
  private static String erase(String descriptor) {
    StringBuilder erased = new StringBuilder();
    for (int at = 0; at < descriptor.length(); at++) {
      char first = descriptor.charAt(at);
      while (descriptor.charAt(at) == '[') {
        at++;
      }
      if (descriptor.charAt(at) == 'L') {
        at = descriptor.indexOf(';', at);
      }
      erased.append(
          switch (first) {
            case '(', ')', 'V' -> first;
            case 'J', 'D' -> 'J';
            default -> 'I';
          });
    }
    return erased.toString();
  }

  /** A view of no classes, in which every name is the same class and takes no lock to look up. */
  private static final class NamelessView extends JavaView {
    private final ModuleJavaClassType anyClass =
        JavaModuleIdentifierFactory.getInstance().getClassType(ANY_NAME, "");
    private final JavaIdentifierFactory factory =
        new JavaModuleIdentifierFactory() {
          @Override
          public ModuleJavaClassType getClassType(String name) {
            return anyClass;
          }
        };

    NamelessView() {
      super(List.of());
    }

    @Override
    public JavaIdentifierFactory getIdentifierFactory() {
      return factory;
    }
  }
}
