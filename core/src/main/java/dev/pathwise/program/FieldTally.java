package dev.pathwise.program;

import dev.pathwise.program.CodeFacts.FieldWrite;
import dev.pathwise.program.CodeFacts.Stored;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds up the loads and stores of one field into a {@link FieldUsage}. */
final class FieldTally {
  private final FieldInfo field;
  private int readers;
  private int testers;
  private boolean clearedLater;
  private boolean nullInConstructor;
  private boolean writtenLater;

  /** What all the stores so far have in common; null before the first. */
  private @Nullable Stored common;

  private final Set<MethodInfo> mayInitialize = new HashSet<>();
  private final Set<MethodInfo> mustInitialize = new HashSet<>();

  FieldTally(FieldInfo field) {
    this.field = field;
  }

  void addReader(boolean tests) {
    readers++;
    testers += tests ? 1 : 0;
  }

  void addWrite(MethodInfo writer, FieldWrite write) {
    Stored value = write.value();
    boolean constructing = isInitializer(writer) && (field.isStatic() || write.onThis());
    if (value.isNull()) {
      nullInConstructor |= constructing;
      clearedLater |= !constructing;
    }
    if (!constructing || writer.owner() != field.owner()) {
      writtenLater = true;
    } else if (!value.isNull()) {
      mayInitialize.add(writer);
      // The compiler has checked that every path assigns a final field.
      if (write.certain() || field.isFinal()) {
        mustInitialize.add(writer);
      }
    }
    common = common == null ? value : intersect(common, value);
  }

  FieldUsage toUsage() {
    Object declared = field.isFinal() ? field.constantValue() : null;
    Stored always = common != null && isFixed() ? common : Stored.UNKNOWN;
    return new FieldUsage(
        readers,
        testers,
        clearedLater,
        nullInConstructor,
        declared != null || coversInitializers(mayInitialize),
        writtenLater,
        declared != null ? declared : always.constant(),
        always.newType(),
        always.length());
  }

  /** Whether the stores that were seen are the only way in which the field gets a value. */
  private boolean isFixed() {
    // Frameworks inject annotated fields, handles update volatile ones, deserialisation skips
    // transient ones.
    boolean setUnseen =
        field.isVolatile()
            || field.isTransient()
            || (!field.isFinal() && !field.annotations().isEmpty());
    return !setUnseen && !writtenLater && coversInitializers(mustInitialize);
  }

  private boolean coversInitializers(Set<MethodInfo> writers) {
    if (writers.isEmpty()) {
      return false;
    }
    MethodInfo initializer =
        field.owner().firstMethodNamed(field.isStatic() ? "<clinit>" : "<init>");
    for (; initializer != null; initializer = initializer.nextOverload()) {
      if (!initializer.code().delegates() && !writers.contains(initializer)) {
        return false;
      }
    }
    return true;
  }

  private boolean isInitializer(MethodInfo method) {
    return field.isStatic() ? method.isStaticInitializer() : method.isConstructor();
  }

  private static Stored intersect(Stored one, Stored other) {
    return new Stored(
        false,
        Objects.equals(one.constant(), other.constant()) ? one.constant() : null,
        Objects.equals(one.newType(), other.newType()) ? one.newType() : null,
        one.length() == other.length() ? one.length() : -1);
  }
}
