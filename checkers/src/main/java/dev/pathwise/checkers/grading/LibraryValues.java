package dev.pathwise.checkers.grading;

import static dev.pathwise.ir.Casting.dynCast;
import static dev.pathwise.ir.Casting.isa;
import static dev.pathwise.ir.Casting.isaAndNonNull;

import com.google.common.collect.Iterables;
import dev.pathwise.checker.CheckerContext;
import dev.pathwise.checker.Derivation;
import dev.pathwise.checker.Evidence;
import dev.pathwise.program.Answer;
import dev.pathwise.state.Allocation;
import dev.pathwise.state.Content;
import dev.pathwise.state.ElementRegion;
import dev.pathwise.state.Operation;
import dev.pathwise.state.Parameter;
import dev.pathwise.state.StringValue;
import dev.pathwise.state.Value;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Grades a bad value that a modelled method gives in ordinary use. */
final class LibraryValues {
  private static final Set<String> BROAD_EXCEPTIONS =
      Set.of("java/lang/Throwable", "java/lang/Exception", "java/lang/RuntimeException");

  private LibraryValues() {}

  static Grade grade(Evidence evidence, Value value, CheckerContext context) {
    String source = "`" + evidence.origin().source() + "`";
    ElementRegion getter = lookUpOf(value);
    if (getter == null) {
      return unrepeatable(evidence, value, source, context);
    }
    if (evidence.consulted()) {
      return Grade.CONSULTED;
    }
    if (isNamedEntry(value)) {
      return isExpectedEntry(context)
          ? Grade.low("the program may ship with the entry, or have checked for it")
          : Grade.medium("nothing says that the entry is there");
    }
    if (!value.sort().isReference()) {
      return Grade.low("the callers may know that the search succeeds");
    }
    if (getter.key() != null) {
      return Grade.low("the key may come from the same object");
    }
    return isChosenByCaller(getter.base(), evidence.origin().source(), context)
            && !evidence.since().isLoose()
        ? Grade.medium("a caller can pass an object for which " + source + " gives this value")
        : Grade.low(
            source
                + " gives this value only for some objects, and this one may be known to be none of them");
  }

  /**
   * What is read from the outside world can be missing whatever was checked before, unless its
   * reader said that it was ready. A search of the program's own data is another matter.
   */
  private static Grade unrepeatable(
      Evidence evidence, Value value, String source, CheckerContext context) {
    String member = evidence.origin().source();
    boolean searches =
        !value.sort().isReference() || isa(value, Operation.class) || member.startsWith("orElse");
    if (searches
        && (context.guesses().weight() > 0
            || evidence.consulted()
            || context.method().isSynthetic()
            || !Callers.areAllUnseen(context))) {
      return Grade.low("the search may be known to succeed");
    }
    return evidence.consulted() && member.endsWith("readLine()")
        ? Grade.CONSULTED
        : Grade.medium(source + " gives this value in ordinary use");
  }

  private static boolean isChosenByCaller(Value object, String member, CheckerContext context) {
    String type = object.sort().type();
    if (context.program().isSubtype(type, "java/lang/Throwable") == Answer.YES) {
      // An exception that was not picked out by a class of the program's can come from anywhere.
      return object.isInput()
          && !context.isReplayed()
          && BROAD_EXCEPTIONS.contains(type)
          && Iterables.all(context.knownTypes(object), known -> known.startsWith("java/"));
    }
    Value container = Derivation.containerOf(object);
    boolean isArgument =
        (isa(object, Parameter.class) && !Callers.isReceiver(object, context))
            || (container != null
                && isa(container, Parameter.class)
                && container.sort().descriptor().startsWith("["));

    // The rare argument matters to code that sets out to take any at all. Only a root has no name,
    // which even unseen callers do not pass for a file.
    boolean takesAny = context.isTested(object) || context.method().isSynthetic();
    return isArgument
        && Callers.includeUnseen(context)
        && (takesAny || (Callers.areAllUnseen(context) && !member.endsWith("getFileName()")));
  }

  /** Whether the look-up is of the program's own settings, or follows a test that may cover it. */
  static boolean isExpectedEntry(CheckerContext context) {
    return !Callers.isPublished(context.method()) || context.guesses().isLoose();
  }

  /** Whether the value is looked up by a fixed name, as a property or a request parameter is. */
  static boolean isNamedEntry(Value value) {
    ElementRegion lookUp = lookUpOf(value);
    if (lookUp == null || !value.sort().isReference()) {
      return false;
    }
    // A configuration that is handed in has usually been checked for its required keys.
    if (!isa(lookUp.base(), Allocation.class)
        && lookUp.base().sort().descriptor().equals("Ljava/util/Properties;")) {
      return false;
    }
    return isa(lookUp.base(), StringValue.class)
        ? lookUp.key() == null
        : isaAndNonNull(lookUp.key(), StringValue.class);
  }

  private static @Nullable ElementRegion lookUpOf(Value value) {
    Content answer = dynCast(value, Content.class);
    return answer == null ? null : dynCast(answer.region(), ElementRegion.class);
  }
}
