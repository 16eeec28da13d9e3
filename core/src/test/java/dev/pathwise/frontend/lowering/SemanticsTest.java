package dev.pathwise.frontend.lowering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.JSR;
import static org.objectweb.asm.Opcodes.RET;

import dev.pathwise.frontend.Fixture;
import dev.pathwise.ir.Binary;
import dev.pathwise.ir.Types;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.Label;

/** The IR computes what the JVM computes. */
class SemanticsTest {
  private static final String EXPRESSIONS =
      """
      public class T {
        static int s;
        static long w;
        static int next() { return ++s; }
        static int mix(int a, long b, int c) { return a * 961 + (int) b * 31 + c; }
        public static int chained(int x, int y) { x = y = next(); return mix(x, y, s); }
        public static int postIndex(int x, int y) { int[] a = new int[3]; a[x++] = x; return mix(a[0], a[1], a[2]) + x; }
        public static int selfTernary(int x, int y) { x = y > 0 ? x : y; y = x > 1 ? y : x + 1; return mix(x, y, 0); }
        public static int innerAssignment(int x, int y) { x += (x = 3); return x + (x = y) + (x = 5) + x; }
        public static int selfIncrement(int x, int y) { x = x++; y = ++y + y++; return mix(x--, x, y); }
        public static int assignInCondition(int x, int y) { int n = 0; while ((x = x / 2) != 0) n += x; return n; }
        public static int ternaryArguments(int x, int y) { return mix(x, y > 0 ? x++ : y, x > 1 ? (y > 1 ? next() : x) : y); }
        public static int changedInOneArm(int x, int y) { return x + (y > 0 ? (x = 9) : 1) + x; }
        public static int swapped(int x, int y) { x = y + 0 * (y = x); x ^= y ^= x ^= y; return mix(x, y, 0); }
        public static int staleField(int x, int y) { return s + next() + s++ + (s = x) + s; }
        public static int wide(int x, int y) { long[] a = {x, y}; long z = a[0]++ + (a[1] += w++) << y; return (int) (z >>> 3 ^ a[0] ^ -a[1]); }
        public static int narrowed(int x, int y) { x *= 9999; return (byte) x + (char) x + (short) x + (x >>> y) + (x >> y) % y + (x & y | 4); }
        public static int cases(int x, int y) { switch (x) { case 0: y++; case 1: y *= 2; break; case 3: return 0; case 33: y = 1; } return y; }
        public static int tryInSwitchValue(int x, int y) {
          return mix(x, 0, 0) + (x + switch (x) { case 1, 2 -> { try { yield x++ / y; } catch (ArithmeticException e) { yield -1; } } default -> y; });
        }
        public static int keepsOldValue(int x, int y) { try { x = 4; x = 8 / y; } catch (ArithmeticException e) { x++; } return x; }
        public static int innerHandlerWins(int x, int y) {
          try { try { return x / y; } catch (Exception e) { return 1; } } catch (ArithmeticException e) { return 2; }
        }
        public static int finallyInLoop(int x, int y) {
          for (int i = 0; i < 3; i++) { try { if (i == x) continue; if (i > x) return s; s += 6 / y; } finally { s++; } }
          return s;
        }
      }
      """;

  @TempDir Path root;

  @Test
  void expressionsFromJavacKeepTheirMeaning() throws Exception {
    assertThat(Interpreter.assertAgreesWithJvm(Fixture.javac(root, EXPRESSIONS))).isEqualTo(17);
  }

  @Test
  void expressionsFromEcjKeepTheirMeaning() throws Exception {
    assertThat(Interpreter.assertAgreesWithJvm(Fixture.ecj(root, EXPRESSIONS))).isEqualTo(17);
  }

  @Test
  void shufflesStoresAndIrreducibleLoopsKeepTheirMeaning() throws Exception {
    int count = Integer.getInteger("pathwise.programs", 500);
    Map<String, byte[]> classes = new HashMap<>();
    for (int i = 0; i < count; i++) {
      long seed = i * 7919L;
      classes.put(
          "R" + i + ".class",
          Fixture.assemble("R" + i, Types.OBJECT, code -> new RandomBytecode(seed, code).write()));
    }
    assertThat(Interpreter.assertAgreesWithJvm(Fixture.folder(root, classes))).isEqualTo(count);
  }

  @Test
  void subroutinesAreInlined() throws Exception {
    byte[] bytes =
        Fixture.assemble(
            "T",
            Types.OBJECT,
            code -> {
              Label subroutine = new Label();
              code.visitJumpInsn(JSR, subroutine);
              code.visitJumpInsn(JSR, subroutine);
              code.visitVarInsn(ILOAD, 0);
              code.visitInsn(IRETURN);
              code.visitLabel(subroutine);
              code.visitVarInsn(ASTORE, 2);
              code.visitIincInsn(0, 5);
              code.visitVarInsn(RET, 2);
            });
    Path classes = Fixture.folder(root, Map.of("T.class", bytes));
    assertThat(Fixture.all(Fixture.body(Fixture.load(classes), "f"), Binary.class)).hasSize(2);
  }

  @Test
  void methodsOfTheLargestSizeAreLowered() throws Exception {
    String source =
        "public class T { public static int branches(int x, int y) {"
            + "if (x > y) x -= y; else y--;".repeat(4000)
            + "return x; } public static int table(int x, int y) { int[] a = {"
            + "x + y,".repeat(7000)
            + "}; return a[x]; } }";
    assertThat(Interpreter.assertAgreesWithJvm(Fixture.javac(root, source))).isEqualTo(2);
  }
}
