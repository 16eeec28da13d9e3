package dev.pathwise.frontend.classfile;

import static org.objectweb.asm.Opcodes.ACONST_NULL;
import static org.objectweb.asm.Opcodes.ANEWARRAY;
import static org.objectweb.asm.Opcodes.ASM9;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.H_NEWINVOKESPECIAL;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_5;
import static org.objectweb.asm.Opcodes.ICONST_M1;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IF_ACMPNE;
import static org.objectweb.asm.Opcodes.INSTANCEOF;
import static org.objectweb.asm.Opcodes.INVOKEDYNAMIC;
import static org.objectweb.asm.Opcodes.LCONST_0;
import static org.objectweb.asm.Opcodes.LCONST_1;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.NEWARRAY;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import dev.pathwise.frontend.classfile.ValueFlow.Tracked;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.ir.Types;
import dev.pathwise.program.CallSite;
import dev.pathwise.program.CodeFacts;
import dev.pathwise.program.CodeFacts.FieldRead;
import dev.pathwise.program.CodeFacts.FieldWrite;
import dev.pathwise.program.CodeFacts.ResultUse;
import dev.pathwise.program.CodeFacts.Stored;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;

/** Gathers a method's {@link CodeFacts} as its instructions stream by. */
abstract class CodeScanner extends MethodVisitor {
  /** The farthest that try-with-resources puts a close from its null test, in instructions. */
  private static final int CLOSE_GUARD_DISTANCE = 4;

  /** The tag of {@code E.CONSTANT.ordinal()}. */
  private record Ordinal(String constant) {}

  private final Interner interner;
  private final MethodRef method;
  private final ValueFlow flow;
  private final Set<CallSite> calls = new LinkedHashSet<>();
  private final Set<String> instantiated = new LinkedHashSet<>();
  private final List<String> lambdaTypes = new ArrayList<>();
  private final List<Tracked> tracked = new ArrayList<>();
  private final List<FieldWrite> writes = new ArrayList<>();
  private final Map<Label, List<Label>> handlersFrom = new HashMap<>();
  private int size;
  private boolean delegates;

  CodeScanner(Interner interner, MethodRef method, boolean isStatic) {
    super(ASM9);
    this.interner = interner;
    this.method = method;
    this.flow = new ValueFlow(!isStatic);
  }

  /** Called for each entry that the code puts in the table of an enum switch. */
  abstract void switchCase(String table, int key, String constant);

  CodeFacts facts() {
    if (size == 0) {
      return CodeFacts.NONE;
    }
    List<ResultUse> results = new ArrayList<>();
    Map<FieldRef, FieldRead> reads = new LinkedHashMap<>();
    for (Tracked value : tracked) {
      boolean tested = value.tests > 0;
      if (value.member instanceof FieldRef field) {
        if (tested || !reads.containsKey(field)) {
          reads.put(field, new FieldRead(field, tested));
        }
      } else if (value.used) {
        results.add(new ResultUse((MethodRef) value.member, tested));
      }
    }
    return new CodeFacts(
        size,
        List.copyOf(calls),
        List.copyOf(instantiated),
        List.copyOf(lambdaTypes),
        List.copyOf(results),
        List.copyOf(reads.values()),
        List.copyOf(writes),
        delegates);
  }

  @Override
  public void visitTryCatchBlock(Label start, Label end, Label handler, @Nullable String type) {
    handlersFrom.computeIfAbsent(start, label -> new ArrayList<>()).add(handler);
  }

  @Override
  public void visitLabel(Label label) {
    flow.arriveAt(label);
    List<Label> handlers = handlersFrom.get(label);
    if (handlers != null) {
      for (Label handler : handlers) {
        flow.jumpTo(handler);
      }
    }
  }

  @Override
  public void visitInsn(int opcode) {
    size++;
    if (WordStack.isShuffle(opcode)) {
      flow.shuffle(opcode);
    } else if (opcode == ACONST_NULL) {
      flow.push(Stored.NULL, 1);
    } else if (opcode >= ICONST_M1 && opcode <= ICONST_5) {
      pushConstant((long) (opcode - ICONST_0), 1);
    } else if (opcode == LCONST_0 || opcode == LCONST_1) {
      pushConstant((long) (opcode - LCONST_0), 2);
    } else if (opcode == POP) {
      flow.take(1);
    } else if (opcode == IASTORE) {
      storeInt();
    } else if (Bytecodes.isReturn(opcode)) {
      flow.endPath(true);
    } else {
      flow.apply(StackEffect.of(opcode));
      if (opcode == ATHROW) {
        flow.endPath(false);
      }
    }
  }

  @Override
  public void visitIntInsn(int opcode, int operand) {
    size++;
    if (opcode == NEWARRAY) {
      newArray(Bytecodes.primitiveArrayType(operand), 1);
    } else {
      pushConstant((long) operand, 1);
    }
  }

  @Override
  public void visitLdcInsn(Object value) {
    size++;
    pushConstant(constantOf(value), StackEffect.ofConstant(value).pushes());
  }

  @Override
  public void visitVarInsn(int opcode, int variable) {
    size++;
    if (Bytecodes.isLoad(opcode)) {
      flow.load(variable, StackEffect.of(opcode).pushes());
    } else if (Bytecodes.isStore(opcode)) {
      flow.store(variable, StackEffect.of(opcode).pops());
    }
  }

  @Override
  public void visitIincInsn(int variable, int increment) {
    size++;
  }

  @Override
  public void visitTypeInsn(int opcode, String type) {
    size++;
    if (opcode == NEW) {
      String name = interner.type(type);
      instantiated.add(name);
      flow.push(new Stored(false, null, name, -1), 1);
    } else if (opcode == ANEWARRAY) {
      newArray('[' + Types.descriptor(type), 1);
    } else if (opcode == INSTANCEOF) {
      test(flow.use(1));
      flow.push(null, 1);
    }
  }

  @Override
  public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
    size++;
    newArray(descriptor, dimensions);
  }

  @Override
  public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
    size++;
    FieldRef field = interner.field(owner, name, descriptor);
    int words = StackEffect.words(descriptor);
    if (opcode == GETFIELD || opcode == GETSTATIC) {
      flow.use(opcode == GETFIELD ? 1 : 0);
      flow.push(track(field), words);
    } else {
      Object value = flow.take(words);
      ValueFlow.markUsed(value);
      boolean onThis = opcode == PUTFIELD && flow.use(1) == ValueFlow.THIS;
      writes.add(
          new FieldWrite(
              field,
              value instanceof Stored known ? known : Stored.UNKNOWN,
              onThis,
              flow.isCertain()));
    }
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String descriptor, boolean onInterface) {
    size++;
    MethodRef callee = interner.method(owner, name, descriptor);
    calls.add(new CallSite(callee, Bytecodes.dispatchOfCall(opcode)));
    StackEffect effect = StackEffect.ofCall(opcode, descriptor);
    Object first = flow.use(effect.pops());
    Object result =
        effect.pushes() == 1 && Types.isReference(callee.returnType()) ? track(callee) : null;
    if (first == ValueFlow.THIS) {
      delegates |= name.equals("<init>") && owner.equals(method.owner());
    } else if (first instanceof Tracked value && effect.pops() == 1) {
      if (name.equals("close")
          && value.tests > 0
          && size - value.lastTestAt <= CLOSE_GUARD_DISTANCE
          && value.member instanceof MethodRef) {
        // The guard of a close is there for every resource, whatever its factory may return.
        value.tests--;
      } else if (name.equals("ordinal") && value.member instanceof FieldRef constant) {
        result = new Ordinal(constant.name());
      } else if (owner.equals("java/util/Objects")
          && (name.equals("isNull") || name.equals("nonNull"))) {
        test(value);
      }
    }
    flow.push(result, effect.pushes());
  }

  @Override
  public void visitInvokeDynamicInsn(
      String name, String descriptor, Handle bootstrap, Object... arguments) {
    size++;
    Interner.checkMethodDescriptor(descriptor);
    flow.apply(StackEffect.ofCall(INVOKEDYNAMIC, descriptor));
    Handle target = Bytecodes.lambdaTarget(bootstrap, arguments);
    if (target != null) {
      MethodRef callee = interner.method(target.getOwner(), target.getName(), target.getDesc());
      calls.add(new CallSite(callee, Bytecodes.dispatchOf(target)));
      lambdaTypes.add(interner.type(Types.internalName(Types.returnType(descriptor))));
      if (target.getTag() == H_NEWINVOKESPECIAL) {
        instantiated.add(callee.owner());
      }
    }
  }

  @Override
  public void visitJumpInsn(int opcode, Label label) {
    size++;
    if (Bytecodes.isNullTest(opcode)) {
      test(flow.use(1));
    } else if (opcode == IF_ACMPEQ || opcode == IF_ACMPNE) {
      Object right = flow.use(1);
      Object left = flow.use(1);
      test(Stored.NULL.equals(left) ? right : Stored.NULL.equals(right) ? left : null);
    } else {
      flow.use(StackEffect.of(opcode).pops());
    }
    flow.jumpTo(label);
    if (opcode == GOTO) {
      flow.endPath(false);
    }
  }

  @Override
  public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... cases) {
    branch(otherwise, cases);
  }

  @Override
  public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] cases) {
    branch(otherwise, cases);
  }

  /** The Long or String that a constant pool entry stands for; null for any other. */
  static @Nullable Object constantOf(@Nullable Object value) {
    if (value instanceof Integer number) {
      return number.longValue();
    }
    return value instanceof Long || value instanceof String ? value : null;
  }

  private void branch(Label otherwise, Label[] cases) {
    size++;
    flow.use(1);
    flow.jumpTo(otherwise);
    for (Label label : cases) {
      flow.jumpTo(label);
    }
    flow.endPath(false);
  }

  private void pushConstant(@Nullable Object constant, int words) {
    flow.push(new Stored(false, constant, null, -1), words);
  }

  private void newArray(String type, int dimensions) {
    int length =
        flow.use(dimensions) instanceof Stored stored && stored.constant() instanceof Long constant
            ? constant.intValue()
            : -1;
    flow.push(new Stored(false, null, interner.type(type), Math.max(-1, length)), 1);
  }

  private void storeInt() {
    Object value = flow.use(1);
    Object index = flow.use(1);
    Object array = flow.use(1);
    if (index instanceof Ordinal ordinal
        && value instanceof Stored stored
        && stored.constant() instanceof Long key) {
      // javac fills the table through its field; ecj, in a method named after it.
      String table =
          array instanceof Tracked load && load.member instanceof FieldRef field
              ? field.name()
              : method.name();
      if (Bytecodes.isSwitchMap(table)) {
        switchCase(table, key.intValue(), ordinal.constant());
      }
    }
  }

  private Tracked track(Object member) {
    Tracked value = new Tracked(member);
    tracked.add(value);
    return value;
  }

  private void test(@Nullable Object tag) {
    if (tag instanceof Tracked value) {
      value.tests++;
      value.lastTestAt = size;
    }
  }
}
