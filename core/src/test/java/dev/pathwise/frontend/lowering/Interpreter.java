package dev.pathwise.frontend.lowering;

import static dev.pathwise.ir.Casting.cast;
import static dev.pathwise.ir.Casting.isa;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.frontend.BodyRules;
import dev.pathwise.frontend.Fixture;
import dev.pathwise.ir.Binary;
import dev.pathwise.ir.Block;
import dev.pathwise.ir.Body;
import dev.pathwise.ir.Caught;
import dev.pathwise.ir.Convert;
import dev.pathwise.ir.FieldLoad;
import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.FieldStore;
import dev.pathwise.ir.Goto;
import dev.pathwise.ir.If;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.IntLiteral;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.Local;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.ir.Primitive;
import dev.pathwise.ir.Return;
import dev.pathwise.ir.Switch;
import dev.pathwise.ir.Terminator;
import dev.pathwise.ir.Throw;
import dev.pathwise.program.Answer;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Program;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.objectweb.asm.Type;

/**
 * Runs the IR of static methods over ints, longs and their arrays, to compare it with the JVM. It
 * clears every slot that liveness calls dead, so that is tested too.
 */
final class Interpreter {
  private static final int[] INPUTS = {-7, 0, 1, 2, 33};

  /** Asking for liveness at every step is quadratic in the length of a block. */
  private static final int LONGEST_CLEARED_BLOCK = 500;

  private final Program program;
  private final Map<MethodRef, Body> bodies = new HashMap<>();
  private final Map<FieldRef, Object> statics = new HashMap<>();

  private Interpreter(Program program) {
    this.program = program;
  }

  /**
   * Checks each public {@code static int m(int, int)} in the folder; returns how many there were.
   */
  static int assertAgreesWithJvm(Path classes) throws IOException, ReflectiveOperationException {
    Interpreter interpreter = new Interpreter(Fixture.load(classes));
    int compared = 0;
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      for (ClassInfo type : interpreter.program.targets()) {
        for (MethodInfo method : type.methods()) {
          if (method.isPublic() && method.isStatic()) {
            interpreter.compare(
                method.ref(),
                loader.loadClass(type.name()).getMethod(method.ref().name(), int.class, int.class));
            compared++;
          }
        }
      }
    }
    return compared;
  }

  private void compare(MethodRef method, Method real) throws IllegalAccessException {
    for (int x : INPUTS) {
      for (int y : INPUTS) {
        Object expected;
        Object actual;
        try {
          expected = ((Integer) real.invoke(null, x, y)).longValue();
        } catch (InvocationTargetException e) {
          expected = e.getCause().getClass();
        }
        try {
          actual = call(method, List.of((long) x, (long) y));
        } catch (ArithmeticException | ArrayIndexOutOfBoundsException e) {
          actual = e.getClass();
        }
        assertThat(actual).as("(%d, %d) in %s", x, y, bodies.get(method)).isEqualTo(expected);
      }
    }
  }

  private Object call(MethodRef method, List<Object> arguments) {
    Body body =
        bodies.computeIfAbsent(method, ref -> BodyRules.check(program.body(program.resolve(ref))));
    Object[] slots = Arrays.copyOf(arguments.toArray(), body.slotCount());
    RuntimeException thrown = null;
    for (Block block = body.blocks().get(0); ; ) {
      int next;
      try {
        for (int i = 0; i < block.instructions().size() - 1; i++) {
          Instruction instruction = block.instructions().get(i);
          Object value =
              isa(instruction, Caught.class)
                  ? thrown
                  : evaluate(instruction, read(instruction, slots));
          if (instruction.result() != null) {
            slots[instruction.result().slot()] = value;
          }
          if (block.instructions().size() <= LONGEST_CLEARED_BLOCK) {
            BitSet live = block.liveAfter(i);
            Arrays.setAll(slots, slot -> live.get(slot) ? slots[slot] : null);
          }
        }
        List<Object> in = read(block.terminator(), slots);
        if (isa(block.terminator(), Return.class)) {
          return in.isEmpty() ? null : in.get(0);
        }
        next = branch(block.terminator(), in);
      } catch (ArithmeticException | ArrayIndexOutOfBoundsException e) {
        thrown = e;
        String type = Type.getInternalName(e.getClass());
        next =
            block.handlers().stream()
                .filter(
                    handler ->
                        handler.type() == null
                            || program.isSubtype(type, handler.type()) == Answer.YES)
                .findFirst()
                .orElseThrow(() -> e)
                .block();
      }
      block = body.blocks().get(next);
    }
  }

  private static List<Object> read(Instruction instruction, Object[] slots) {
    return instruction.operands().stream()
        .map(
            operand ->
                operand instanceof Local local
                    ? slots[local.slot()]
                    : cast(operand, IntLiteral.class).value())
        .toList();
  }

  private Object evaluate(Instruction instruction, List<Object> in) {
    return switch (instruction.kind()) {
      case COPY -> in.get(0);
      case BINARY -> compute(cast(instruction, Binary.class), (Long) in.get(0), (Long) in.get(1));
      case CONVERT -> narrow((Long) in.get(0), cast(instruction, Convert.class).to());
      case NEW_ARRAY -> new long[((Long) in.get(0)).intValue()];
      case ARRAY_LENGTH -> (long) ((long[]) in.get(0)).length;
      case ARRAY_LOAD -> ((long[]) in.get(0))[((Long) in.get(1)).intValue()];
      case ARRAY_STORE -> {
        ((long[]) in.get(0))[((Long) in.get(1)).intValue()] = (Long) in.get(2);
        yield null;
      }
      case FIELD_LOAD -> statics.getOrDefault(cast(instruction, FieldLoad.class).field(), 0L);
      case FIELD_STORE -> statics.put(cast(instruction, FieldStore.class).field(), in.get(0));
      case INVOKE -> call(cast(instruction, Invoke.class).method(), in);
      default -> throw new AssertionError(instruction);
    };
  }

  private static long compute(Binary binary, long left, long right) {
    boolean isInt = binary.type() == Primitive.INT;
    int distance = (int) right & (isInt ? 31 : 63);
    long result =
        switch (binary.operator()) {
          case ADD -> left + right;
          case SUB -> left - right;
          case MUL -> left * right;
          case DIV -> left / right;
          case REM -> left % right;
          case AND -> left & right;
          case OR -> left | right;
          case XOR -> left ^ right;
          case SHL -> left << distance;
          case SHR -> left >> distance;
          case USHR -> (isInt ? left & 0xFFFFFFFFL : left) >>> distance;
          case CMP -> Long.compare(left, right);
        };
    return narrow(result, isInt ? 'I' : 'J');
  }

  private static long narrow(long value, char type) {
    return switch (type) {
      case 'B' -> (byte) value;
      case 'C' -> (char) value;
      case 'S' -> (short) value;
      case 'I' -> (int) value;
      default -> value;
    };
  }

  private static int branch(Terminator terminator, List<Object> in) {
    if (terminator instanceof If test) {
      int order = ((Long) in.get(0)).compareTo((Long) in.get(1));
      boolean holds =
          switch (test.comparison()) {
            case EQ -> order == 0;
            case NE -> order != 0;
            case LT -> order < 0;
            case GE -> order >= 0;
            case GT -> order > 0;
            case LE -> order <= 0;
          };
      return holds ? test.whenTrue() : test.whenFalse();
    }
    if (terminator instanceof Switch choice) {
      return IntStream.range(0, choice.caseCount())
          .filter(i -> choice.key(i) == (Long) in.get(0))
          .map(choice::target)
          .findFirst()
          .orElse(choice.otherwise());
    }
    if (isa(terminator, Throw.class)) {
      throw (RuntimeException) in.get(0);
    }
    return cast(terminator, Goto.class).target();
  }
}
