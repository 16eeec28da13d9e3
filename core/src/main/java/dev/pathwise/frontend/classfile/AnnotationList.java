package dev.pathwise.frontend.classfile;

import static org.objectweb.asm.Opcodes.ASM9;

import dev.pathwise.ir.Types;
import dev.pathwise.program.Annotations;
import dev.pathwise.program.Nullness;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.TypePath;

/** Collects the annotations of one declaration and reads nullness from their simple names. */
final class AnnotationList {
  private final Interner interner;
  private final List<String> names = new ArrayList<>();
  private boolean nullable;
  private boolean nonNull;

  AnnotationList(Interner interner) {
    this.interner = interner;
  }

  /** Whether a type annotation is on the type itself, not on an element or an argument. */
  static boolean isTopLevel(@Nullable TypePath path) {
    for (int i = 0; path != null && i < path.getLength(); i++) {
      if (path.getStep(i) != TypePath.INNER_TYPE) {
        return false;
      }
    }
    return true;
  }

  /** Adds an annotation; returns a visitor if its elements matter. */
  @Nullable AnnotationVisitor add(String descriptor) {
    String name = interner.name(Types.internalName(descriptor));
    if (names.contains(name)) {
      return null;
    }
    names.add(name);
    switch (name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('$')) + 1)) {
      case "Nullable", "CheckForNull", "NullableDecl" -> nullable = true;
      // Bean Validation's NotNull is a rule to check later, and objects may well break it.
      case "NonNull", "NotNull" -> nonNull |= !name.contains("/validation/constraints/");
      case "Nonnull" -> {
        nonNull = true;
        return new WhenReader();
      }
      default -> {}
    }
    return null;
  }

  Annotations build() {
    if (names.isEmpty()) {
      return Annotations.NONE;
    }
    Nullness nullness =
        nullable ? Nullness.NULLABLE : nonNull ? Nullness.NONNULL : Nullness.UNSPECIFIED;
    return new Annotations(List.copyOf(names), nullness);
  }

  /** Reads JSR 305's {@code Nonnull(when = ...)}. */
  private final class WhenReader extends AnnotationVisitor {
    WhenReader() {
      super(ASM9);
    }

    @Override
    public void visitEnum(String name, String descriptor, String value) {
      nonNull = value.equals("ALWAYS");
      nullable |= value.equals("MAYBE") || value.equals("NEVER");
    }
  }
}
