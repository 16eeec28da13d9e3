package dev.pathwise.frontend.lowering;

import static dev.pathwise.frontend.Fixture.all;
import static dev.pathwise.frontend.Fixture.body;
import static dev.pathwise.ir.Casting.cast;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pathwise.frontend.Fixture;
import dev.pathwise.ir.ArrayLoad;
import dev.pathwise.ir.ArrayStore;
import dev.pathwise.ir.Binary;
import dev.pathwise.ir.Block;
import dev.pathwise.ir.Body;
import dev.pathwise.ir.Caught;
import dev.pathwise.ir.CheckCast;
import dev.pathwise.ir.ClassLiteral;
import dev.pathwise.ir.Convert;
import dev.pathwise.ir.Handler;
import dev.pathwise.ir.If;
import dev.pathwise.ir.InstanceOf;
import dev.pathwise.ir.Instruction;
import dev.pathwise.ir.Invoke;
import dev.pathwise.ir.Local;
import dev.pathwise.ir.Loop;
import dev.pathwise.ir.Monitor;
import dev.pathwise.ir.NewArray;
import dev.pathwise.ir.Operand;
import dev.pathwise.ir.Primitive;
import dev.pathwise.ir.Trend;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BodyShapeTest {
  @TempDir Path root;

  private Body lower(String method, String... options) throws IOException {
    return body(Fixture.program(root, "class T { " + method + " }", options), "f");
  }

  private static String name(Operand operand) {
    return cast(operand, Local.class).name();
  }

  private static List<Loop> loops(Body body) {
    return body.blocks().stream().map(Block::loop).filter(Objects::nonNull).toList();
  }

  @Test
  void handlersAreInTableOrder() throws IOException {
    Body body =
        lower(
            "void f() { try { try { f(); } catch (Exception e) {} } catch (RuntimeException e) {} finally { f(); } }");
    assertThat(body.blocks().get(0).handlers())
        .extracting(Handler::type)
        .containsExactly("java/lang/Exception", "java/lang/RuntimeException", null);
  }

  @Test
  void eachCallAndHandlerHasItsOwnLine() throws IOException {
    Body body =
        lower(
            """
        Object f(String s, boolean b) { Object r; try { r = s
            .trim()
            .concat(b
                ? s.strip()
                : s.intern());
          } catch (RuntimeException e) {
            r = e.getMessage(); }
          return r; }
        """);
    assertThat(all(body, Invoke.class))
        .extracting(call -> call.method().name() + call.line())
        .containsExactlyInAnyOrder("trim2", "strip4", "intern5", "concat3", "getMessage7");
    assertThat(all(body, Caught.class)).extracting(Instruction::line).containsExactly(6);
  }

  @Test
  void aReusedSlotHasTheNameOfEachVariableInTurn() throws IOException {
    Body body =
        lower(
            "void f() { { String first = toString(); first.trim(); } { Object second = getClass(); second.notify(); } }");
    List<Invoke> calls = all(body, Invoke.class);
    assertThat(calls)
        .extracting(call -> name(call.arguments().get(0)))
        .containsExactly("this", "first", "this", "second");
    assertThat(name(calls.get(2).result())).isEqualTo("second");
    assertThat(body.nameAt(1, calls.get(1))).isEqualTo("first");
    assertThat(body.nameAt(1, calls.get(3))).isEqualTo("second");
  }

  @Test
  void aVariableKeepsItsNameAcrossATernaryAndInsideACondition() throws IOException {
    Body body =
        lower(
            "void f(java.io.BufferedReader r, boolean b) throws Exception { String line; while ((line = r.readLine()) != null) line.charAt(b ? 1 : 2); }");
    List<Invoke> calls = all(body, Invoke.class);
    assertThat(name(calls.get(0).result())).isEqualTo("line");
    assertThat(name(all(body, If.class).get(0).left())).isEqualTo("line");
    assertThat(name(calls.get(1).arguments().get(0))).isEqualTo("line");
  }

  @Test
  void withoutDebugInformationThereAreNoNamesOrLines() throws IOException {
    Invoke call = all(lower("void f(String s) { s.trim(); }", "-g:none"), Invoke.class).get(0);
    assertThat(name(call.arguments().get(0))).isNull();
    assertThat(call.line()).isZero();
  }

  @Test
  void parametersComeFirstAndTemporariesShareSlots() throws IOException {
    Body body =
        lower(
            "void f(long a, double b, String s) {" + "s.trim().strip().length();".repeat(20) + "}");
    assertThat(body.parameters()).hasToString("[this%0, a%1, b%2, s%3]");
    assertThat(body.slotCount()).isLessThanOrEqualTo(6);
    assertThat(body.blocks()).hasSize(1);
  }

  @Test
  void finallyAndSynchronizedMakeNoLoops() throws IOException {
    Body body =
        lower(
            "void f() { synchronized (this) { try { f(); } catch (Error e) { throw e; } finally { f(); } } }");
    assertThat(loops(body)).isEmpty();
    assertThat(all(body, Monitor.class))
        .extracting(Monitor::isEnter)
        .containsExactly(true, false, false);
  }

  @Test
  void loopsKnowTheirDepthAndWhatTheyWrite() throws IOException {
    Body body =
        lower(
            """
        static void f(int[] a, int up, long down, int flag, int size, int copy, int sum, int alias) {
          for (; up < 9; up += 2) { while (down > 0) { down -= 1; flag = 1; size = a.length; copy = size; sum += up; alias = sum; } }
          while (sum > 0) { sum--; sum++; }
        }
        """);
    List<Loop> loops = loops(body);
    assertThat(loops).extracting(Loop::depth).containsExactly(1, 2, 1);
    assertThat(IntStream.range(0, 8).mapToObj(loops.get(0)::trend))
        .containsExactly(
            Trend.UNWRITTEN,
            Trend.RISING,
            Trend.FALLING,
            Trend.SETTLED,
            Trend.SETTLED,
            Trend.SETTLED,
            Trend.VARYING,
            Trend.VARYING);
    assertThat(loops.get(1).trend(1)).isEqualTo(Trend.UNWRITTEN);
    assertThat(loops.get(2).trend(6)).isEqualTo(Trend.VARYING);
  }

  @Test
  void aSlotIsLiveWhileAHandlerCouldReadIt() throws IOException {
    Block entry =
        lower(
                "static void f(String a, String b) { try { a.trim(); a = null; } catch (Error e) { b.trim(); } }")
            .blocks()
            .get(0);
    assertThat(entry.isLiveIn(0)).isTrue();
    assertThat(entry.liveAfter(0)).hasToString("{1}");
  }

  @Test
  void aCaughtExceptionIsNotLiveBeforeItIsCaught() throws IOException {
    Body body =
        lower(
            "static void f() { try { f(); } catch (Error e) { try { f(); } finally { e.getCause(); } } }");
    assertThat(body.blocks().get(0).isLiveIn(0)).isFalse();
  }

  @Test
  void instructionsCarryTheirTypes() throws IOException {
    Body body =
        lower(
            "Object f(Object o, char[] c, double d) { Object[] all = {new int[2][3][], (long[]) o, o instanceof int[], c[0], (long) -d, int[].class}; return all; }");
    assertThat(all(body, NewArray.class))
        .extracting(array -> array.type() + array.length() + array.dimensions())
        .containsExactly("[Ljava/lang/Object;61", "[[[I22");
    assertThat(all(body, CheckCast.class).get(0).type()).isEqualTo("[J");
    assertThat(all(body, InstanceOf.class).get(0).type()).isEqualTo("[I");
    assertThat(all(body, ArrayLoad.class).get(0).elementType()).isEqualTo('C');
    assertThat(all(body, Binary.class).get(0).type()).isEqualTo(Primitive.DOUBLE);
    assertThat(all(body, Convert.class).get(0).from()).isEqualTo(Primitive.DOUBLE);
    assertThat(cast(all(body, ArrayStore.class).get(5).value(), ClassLiteral.class).type())
        .isEqualTo("[I");
  }

  @Test
  void printedCodeHoldsNoTerminalEscapes() throws IOException {
    assertThat(lower("String f() { return \"\\033[31m\\n\"; }").toString())
        .contains("return \"\\u001b[31m\\u000a\"");
  }
}
