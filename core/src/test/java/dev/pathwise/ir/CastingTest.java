package dev.pathwise.ir;

import static dev.pathwise.ir.Casting.cast;
import static dev.pathwise.ir.Casting.castOrNull;
import static dev.pathwise.ir.Casting.dynCast;
import static dev.pathwise.ir.Casting.dynCastOrNull;
import static dev.pathwise.ir.Casting.isa;
import static dev.pathwise.ir.Casting.isaAndNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.CaseFormat;
import dev.pathwise.state.Region;
import dev.pathwise.state.Value;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CastingTest {
  private record OfKind(Kind kind) implements Kinded {}

  private static Stream<Class<? extends Kinded>> hierarchy(Class<?> root) {
    Stream<Class<?>> children =
        root.isSealed() ? Stream.of(root.getPermittedSubclasses()) : Stream.empty();
    return Stream.concat(
        Stream.of(root.asSubclass(Kinded.class)), children.flatMap(CastingTest::hierarchy));
  }

  /** The kind that a concrete class is named after. */
  private static Kind kindOf(Class<?> leaf) {
    return Kind.valueOf(
        CaseFormat.UPPER_CAMEL.to(CaseFormat.UPPER_UNDERSCORE, leaf.getSimpleName()));
  }

  @Test
  void kindRangesAgreeWithJavaTypes() {
    List<Class<? extends Kinded>> types =
        Stream.of(Operand.class, Instruction.class, Value.class, Region.class)
            .flatMap(CastingTest::hierarchy)
            .toList();
    for (Class<? extends Kinded> type : types) {
      List<Kind> leaves =
          hierarchy(type)
              .filter(leaf -> Modifier.isFinal(leaf.getModifiers()))
              .map(CastingTest::kindOf)
              .toList();
      assertThat(Stream.of(Kind.values()).filter(kind -> isa(new OfKind(kind), type)))
          .as(type.getName())
          .isNotEmpty()
          .containsExactlyInAnyOrderElementsOf(leaves);
    }
  }

  @Test
  void aMismatchIsNullOrAFailureAsTheOperatorSays() {
    Operand one = new IntLiteral(1);
    assertThat(cast(one, IntLiteral.class).value()).isOne();
    assertThat(dynCast(one, Constant.class)).isSameAs(one);
    assertThat(dynCast(one, Local.class)).isNull();
    assertThatThrownBy(() -> cast(one, Local.class))
        .hasMessage("INT_LITERAL is not a kind of Local");
    assertThatThrownBy(() -> castOrNull(one, Local.class)).isInstanceOf(ClassCastException.class);
  }

  @Test
  void theNullTolerantOperatorsPassNullThrough() {
    assertThat(isaAndNonNull(null, Local.class)).isFalse();
    assertThat(castOrNull(null, Local.class)).isNull();
    assertThat(dynCastOrNull(null, Local.class)).isNull();
  }
}
