package dev.pathwise.frontend.lowering;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.ASM9;

import com.google.common.base.Suppliers;
import dev.pathwise.frontend.classfile.BoundedClassReader;
import dev.pathwise.frontend.classfile.Interner;
import dev.pathwise.ir.Body;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.Language;
import dev.pathwise.program.LoweringException;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.tree.MethodNode;

/** Hands out the bodies of classes' methods. Safe for any number of threads. */
public final class ClassLowering {
  /** SootUp is loaded only when a body is wanted, which a cached run may never do. */
  private final Supplier<MethodLowering> lowering;

  public ClassLowering(Interner interner) {
    this.lowering = Suppliers.memoize(() -> new MethodLowering(interner));
  }

  /** The code of one class. */
  public ClassCode codeOf(byte[] classFile) {
    return new ClassCode(classFile);
  }

  /**
   * A class file and its bodies that nobody has asked for yet. A target is lowered whole, since all
   * of its methods will be wanted and finding one means reading past the others.
   */
  public final class ClassCode {
    private final byte[] classFile;
    private @Nullable Map<MethodInfo, Body> waiting;

    private ClassCode(byte[] classFile) {
      this.classFile = classFile;
    }

    /** Lowers a method of this class, or throws {@link LoweringException}. */
    public Body body(MethodInfo method) {
      Body body = method.owner().role() == Role.TARGET ? takeWaiting(method) : null;
      return body != null ? body : lowerAlone(method);
    }

    private synchronized @Nullable Body takeWaiting(MethodInfo wanted) {
      if (waiting == null) {
        Map<MethodInfo, Body> bodies = new HashMap<>();
        waiting = bodies;
        try {
          read(wanted.owner(), MethodInfo::hasCode, bodies::put);
        } catch (RuntimeException | AssertionError | StackOverflowError e) {
          // The methods from the damaged one on are lowered alone, and only that one fails.
          return bodies.remove(wanted);
        }
      }
      return waiting.remove(wanted);
    }

    private Body lowerAlone(MethodInfo wanted) {
      List<Body> found = new ArrayList<>();
      try {
        read(wanted.owner(), wanted::equals, (method, body) -> found.add(body));
        return found.get(0);
      } catch (UnverifiableCodeException e) {
        throw new LoweringException(wanted, requireNonNull(e.getMessage()), e);
      } catch (RuntimeException | AssertionError | StackOverflowError e) {
        // ASM and SootUp report bad code through whatever happens to fail.
        throw new LoweringException(wanted, "the bytecode is damaged", e);
      }
    }

    private void read(
        ClassInfo owner, Predicate<MethodInfo> wanted, BiConsumer<MethodInfo, Body> action) {
      Iterator<MethodInfo> methods = owner.methods().iterator();
      ClassVisitor visitor =
          new ClassVisitor(ASM9) {
            private @Nullable InlinedLines inlinedLines;

            @Override
            public void visitSource(@Nullable String source, @Nullable String sourceMap) {
              if (sourceMap != null && owner.language() == Language.KOTLIN) {
                inlinedLines = new InlinedLines(sourceMap);
              }
            }

            @Override
            public @Nullable MethodVisitor visitMethod(
                int access,
                String name,
                String descriptor,
                @Nullable String signature,
                String @Nullable [] exceptions) {
              MethodInfo method = methods.next();
              if (!wanted.test(method)) {
                return null;
              }
              return new MethodNode(ASM9, access, name, descriptor, null, null) {
                @Override
                public void visitEnd() {
                  action.accept(method, lowering.get().lower(method, this, inlinedLines));
                }
              };
            }
          };
      new BoundedClassReader(classFile).accept(visitor, ClassReader.SKIP_FRAMES);
    }
  }
}
