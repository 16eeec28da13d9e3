package dev.pathwise.frontend.lowering;

import static org.objectweb.asm.Opcodes.DADD;
import static org.objectweb.asm.Opcodes.DCMPG;
import static org.objectweb.asm.Opcodes.DCMPL;
import static org.objectweb.asm.Opcodes.DDIV;
import static org.objectweb.asm.Opcodes.DMUL;
import static org.objectweb.asm.Opcodes.DNEG;
import static org.objectweb.asm.Opcodes.DREM;
import static org.objectweb.asm.Opcodes.DSUB;
import static org.objectweb.asm.Opcodes.FADD;
import static org.objectweb.asm.Opcodes.FCMPG;
import static org.objectweb.asm.Opcodes.FCMPL;
import static org.objectweb.asm.Opcodes.FDIV;
import static org.objectweb.asm.Opcodes.FMUL;
import static org.objectweb.asm.Opcodes.FNEG;
import static org.objectweb.asm.Opcodes.FREM;
import static org.objectweb.asm.Opcodes.FSUB;
import static org.objectweb.asm.Opcodes.GETFIELD;
import static org.objectweb.asm.Opcodes.I2B;
import static org.objectweb.asm.Opcodes.I2L;
import static org.objectweb.asm.Opcodes.IADD;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IDIV;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNULL;
import static org.objectweb.asm.Opcodes.IF_ACMPEQ;
import static org.objectweb.asm.Opcodes.IINC;
import static org.objectweb.asm.Opcodes.IMUL;
import static org.objectweb.asm.Opcodes.INEG;
import static org.objectweb.asm.Opcodes.IOR;
import static org.objectweb.asm.Opcodes.IREM;
import static org.objectweb.asm.Opcodes.ISHL;
import static org.objectweb.asm.Opcodes.ISHR;
import static org.objectweb.asm.Opcodes.ISUB;
import static org.objectweb.asm.Opcodes.IUSHR;
import static org.objectweb.asm.Opcodes.IXOR;
import static org.objectweb.asm.Opcodes.LADD;
import static org.objectweb.asm.Opcodes.LAND;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LDIV;
import static org.objectweb.asm.Opcodes.LMUL;
import static org.objectweb.asm.Opcodes.LNEG;
import static org.objectweb.asm.Opcodes.LOR;
import static org.objectweb.asm.Opcodes.LREM;
import static org.objectweb.asm.Opcodes.LSHL;
import static org.objectweb.asm.Opcodes.LSHR;
import static org.objectweb.asm.Opcodes.LSUB;
import static org.objectweb.asm.Opcodes.LUSHR;
import static org.objectweb.asm.Opcodes.LXOR;
import static org.objectweb.asm.Opcodes.MONITORENTER;
import static org.objectweb.asm.Opcodes.PUTFIELD;

import dev.pathwise.frontend.classfile.Bytecodes;
import dev.pathwise.frontend.classfile.Interner;
import dev.pathwise.ir.ArrayLength;
import dev.pathwise.ir.ArrayLoad;
import dev.pathwise.ir.ArrayStore;
import dev.pathwise.ir.Binary;
import dev.pathwise.ir.Block;
import dev.pathwise.ir.Caught;
import dev.pathwise.ir.CheckCast;
import dev.pathwise.ir.Comparison;
import dev.pathwise.ir.Convert;
import dev.pathwise.ir.Copy;
import dev.pathwise.ir.FieldLoad;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.FieldStore;
import dev.pathwise.ir.Goto;
import dev.pathwise.ir.Handler;
import dev.pathwise.ir.If;
import dev.pathwise.ir.InstanceOf;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.Instruction.Header;
import dev.pathwise.ir.IntLiteral;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.ir.Monitor;
import dev.pathwise.ir.New;
import dev.pathwise.ir.NewArray;
import dev.pathwise.ir.NullLiteral;
import dev.pathwise.ir.Operand;
import dev.pathwise.ir.Operator;
import dev.pathwise.ir.Primitive;
import dev.pathwise.ir.Return;
import dev.pathwise.ir.Switch;
import dev.pathwise.ir.Throw;
import dev.pathwise.ir.Types;
import dev.pathwise.ir.Unreachable;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Makes the final blocks from drafts, taking types and members from each draft's bytecode. */
final class Emitter {
  /** In the order of the JVM's conditional jumps. */
  private static final List<Comparison> COMPARISONS =
      List.of(
          Comparison.EQ, Comparison.NE, Comparison.LT, Comparison.GE, Comparison.GT, Comparison.LE);

  /** In the order in which the JVM repeats each arithmetic opcode. */
  private static final List<Primitive> NUMERIC_TYPES =
      List.of(Primitive.INT, Primitive.LONG, Primitive.FLOAT, Primitive.DOUBLE);

  /** The results of the conversions from {@code i2l} to {@code i2s}. */
  private static final String CONVERSION_RESULTS = "JFDIFDIJDIJFBCS";

  /** The elements of the loads from {@code iaload} to {@code saload}. */
  private static final String ELEMENT_TYPES = "IJFDLBCS";

  private final Code code;
  private final Interner interner;
  private int nextId;

  Emitter(Code code, Interner interner) {
    this.code = code;
    this.interner = interner;
  }

  Block emit(DraftBlock block) {
    Instruction[] instructions = new Instruction[block.drafts.size()];
    for (int i = 0; i < instructions.length; i++) {
      instructions[i] = emit(block.drafts.get(i), block.successors);
    }
    Handler[] handlers = new Handler[block.handlers.size()];
    for (int i = 0; i < handlers.length; i++) {
      handlers[i] = new Handler(block.handlers.get(i).type(), block.handlers.get(i).block().index);
    }
    return new Block(block.index, List.of(instructions), List.of(handlers), block.loopEnd);
  }

  private Instruction emit(Draft draft, List<DraftBlock> successors) {
    Header header = new Header(nextId++, draft.position, code.line(draft.position), draft.result);
    AbstractInsnNode node = code.at(draft.position);
    int opcode = node.getOpcode();
    Operand[] in = draft.operands;
    return switch (draft.kind) {
      case COPY -> new Copy(header, in[0]);
      case BINARY -> new Binary(header, in[0], in[1], operatorOf(opcode), operandTypeOf(opcode));
      case CONVERT ->
          new Convert(
              header,
              in[0],
              opcode >= I2B ? Primitive.INT : NUMERIC_TYPES.get((opcode - I2L) / 3),
              CONVERSION_RESULTS.charAt(opcode - I2L));
      case CHECK_CAST -> new CheckCast(header, in[0], typeOf(node));
      case INSTANCE_OF -> new InstanceOf(header, in[0], typeOf(node));
      case NEW -> new New(header, typeOf(node));
      case NEW_ARRAY -> newArray(header, in[0], node);
      case ARRAY_LENGTH -> new ArrayLength(header, in[0]);
      case ARRAY_LOAD -> new ArrayLoad(header, in[0], in[1], ELEMENT_TYPES.charAt(opcode - IALOAD));
      case ARRAY_STORE -> new ArrayStore(header, in[0], in[1], in[2]);
      case FIELD_LOAD -> new FieldLoad(header, opcode == GETFIELD ? in[0] : null, fieldOf(node));
      case FIELD_STORE ->
          new FieldStore(
              header, opcode == PUTFIELD ? in[0] : null, in[in.length - 1], fieldOf(node));
      case INVOKE ->
          new Invoke(header, List.of(in), Bytecodes.dispatchOfCall(opcode), methodOf(node));
      case OPAQUE ->
          DynamicCalls.lower(header, List.of(in), (InvokeDynamicInsnNode) node, interner);
      case MONITOR -> new Monitor(header, in[0], opcode == MONITORENTER);
      case CAUGHT -> new Caught(header);
      case GOTO -> new Goto(header, successors.get(0).index);
      case IF -> test(header, in, opcode, successors);
      case SWITCH -> choice(header, in[0], SwitchTable.of(node), successors);
      case RETURN -> new Return(header, in.length == 0 ? null : in[0]);
      case THROW -> new Throw(header, in[0]);
      case UNREACHABLE -> new Unreachable(header);
      default -> throw new IllegalArgumentException(draft.kind + " is never drafted");
    };
  }

  private If test(Header header, Operand[] in, int opcode, List<DraftBlock> successors) {
    boolean withNull = Bytecodes.isNullTest(opcode);
    Operand right = in.length == 2 ? in[1] : withNull ? NullLiteral.INSTANCE : new IntLiteral(0);
    Comparison comparison =
        COMPARISONS.get((opcode - (withNull ? IFNULL : IFEQ)) % COMPARISONS.size());
    return new If(
        header,
        in[0],
        right,
        comparison,
        opcode >= IF_ACMPEQ ? Primitive.REFERENCE : Primitive.INT,
        successors.get(0).index,
        successors.get(1).index,
        code.syntheticTests.get(header.bytecodeIndex()));
  }

  private Switch choice(
      Header header, Operand selector, SwitchTable table, List<DraftBlock> successors) {
    int[] keys = new int[table.keys().size()];
    int[] targets = new int[successors.size()];
    Arrays.setAll(keys, table.keys()::get);
    Arrays.setAll(targets, i -> successors.get(i).index);
    return new Switch(header, selector, keys, targets, code.switchMaps.get(header.bytecodeIndex()));
  }

  private NewArray newArray(Header header, Operand length, AbstractInsnNode node) {
    if (node instanceof MultiANewArrayInsnNode nested) {
      return new NewArray(header, length, interner.type(nested.desc), nested.dims);
    }
    String type =
        node instanceof IntInsnNode primitive
            ? Bytecodes.primitiveArrayType(primitive.operand)
            : '[' + Types.descriptor(typeOf(node));
    return new NewArray(header, length, interner.type(type), 1);
  }

  private static Operator operatorOf(int opcode) {
    return switch (opcode) {
      case IADD, LADD, FADD, DADD, IINC -> Operator.ADD;
      case ISUB, LSUB, FSUB, DSUB, INEG, LNEG, FNEG, DNEG -> Operator.SUB;
      case IMUL, LMUL, FMUL, DMUL -> Operator.MUL;
      case IDIV, LDIV, FDIV, DDIV -> Operator.DIV;
      case IREM, LREM, FREM, DREM -> Operator.REM;
      case ISHL, LSHL -> Operator.SHL;
      case ISHR, LSHR -> Operator.SHR;
      case IUSHR, LUSHR -> Operator.USHR;
      case IAND, LAND -> Operator.AND;
      case IOR, LOR -> Operator.OR;
      case IXOR, LXOR -> Operator.XOR;
      default -> Operator.CMP;
    };
  }

  private static Primitive operandTypeOf(int opcode) {
    return switch (opcode) {
      case IINC -> Primitive.INT;
      case LCMP -> Primitive.LONG;
      case FCMPL, FCMPG -> Primitive.FLOAT;
      case DCMPL, DCMPG -> Primitive.DOUBLE;
      default -> NUMERIC_TYPES.get(opcode < ISHL ? (opcode - IADD) % 4 : (opcode - ISHL) % 2);
    };
  }

  private String typeOf(AbstractInsnNode node) {
    return interner.type(((TypeInsnNode) node).desc);
  }

  private FieldRef fieldOf(AbstractInsnNode node) {
    FieldInsnNode field = (FieldInsnNode) node;
    return interner.field(field.owner, field.name, field.desc);
  }

  private MethodRef methodOf(AbstractInsnNode node) {
    MethodInsnNode call = (MethodInsnNode) node;
    return interner.method(call.owner, call.name, call.desc);
  }
}
