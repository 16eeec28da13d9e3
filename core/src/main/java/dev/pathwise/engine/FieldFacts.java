package dev.pathwise.engine;

import dev.pathwise.ir.FieldRef;
import dev.pathwise.program.FieldInfo;
import dev.pathwise.program.FieldUsage;
import dev.pathwise.program.Nullness;
import dev.pathwise.program.Program;
import dev.pathwise.program.Role;
import dev.pathwise.state.Range;
import dev.pathwise.state.Sort;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What holds of a field throughout the program.
 *
 * @param field the field as its class declares it
 * @param stable whether it keeps its value once initialised
 * @param zeroed whether scanned code alone sets it, so that it is zero until a path does
 * @param constant the {@code Long} or {@code String} that it always holds
 * @param ordinal its ordinal if it is an enum constant, or else -1
 * @param arrayLength the length of the array that it always holds, or -1
 * @param view the lock that it is a view of, if any
 * @param readsCode whether these facts rest on the code of its class's initialisers
 */
record FieldFacts(
    FieldRef field,
    Sort sort,
    boolean stable,
    boolean zeroed,
    boolean nullable,
    @Nullable Object constant,
    int ordinal,
    int enumSize,
    int arrayLength,
    LockViews.@Nullable View view,
    boolean readsCode) {

  static FieldFacts of(FieldRef reference, Program program, Callees callees) {
    Sort sort = Sort.of(reference.descriptor());
    FieldInfo field = program.resolve(reference);
    if (field == null) {
      return new FieldFacts(reference, sort, false, false, false, null, -1, 0, -1, null, false);
    }
    FieldUsage usage = program.usage(field);
    Role role = field.owner().role();
    String exactType = usage.exactType();
    boolean nonNull =
        field.nullness() == Nullness.NONNULL
            || (field.isSynthetic() && field.ref().name().startsWith("this$"));
    sort =
        exactType != null
            ? Sort.instance(exactType, true)
            : nonNull && sort.isReference() ? sort.within(Range.ONE) : sort;
    List<String> constants = field.owner().enumConstants();
    boolean stable =
        field.isFinal() || (role == Role.TARGET && !usage.writtenLater() && !field.isVolatile());
    return new FieldFacts(
        field.ref(),
        sort,
        stable,
        role == Role.TARGET,
        field.nullness() == Nullness.NULLABLE,
        usage.constant(),
        field.isEnumConstant() ? constants.indexOf(field.ref().name()) : -1,
        constants.size(),
        usage.arrayLength(),
        stable && role == Role.TARGET ? LockViews.of(field, program, callees) : null,
        LockViews.canBeView(reference));
  }
}
