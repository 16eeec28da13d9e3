package dev.pathwise.frontend.classfile;

import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ASM9;

import dev.pathwise.ir.FieldRef;
import dev.pathwise.ir.MethodRef;
import dev.pathwise.ir.Types;
import dev.pathwise.program.Annotations;
import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.FieldInfo;
import dev.pathwise.program.Language;
import dev.pathwise.program.MethodInfo;
import dev.pathwise.program.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.Attribute;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.TypePath;
import org.objectweb.asm.TypeReference;

/** Gathers the declarations of one class. */
final class ClassScanner extends ClassVisitor {
  private record PendingField(
      FieldRef ref, int access, AnnotationList annotations, @Nullable Object constant) {}

  private final Interner interner;
  private final AnnotationList annotations;
  private final List<PendingField> fields = new ArrayList<>();
  private final List<MethodInfo.Declaration> methods = new ArrayList<>();
  private final Map<String, Map<Integer, String>> switchCases = new HashMap<>();
  private String name = "";
  private int access;
  private @Nullable String superName;
  private List<String> interfaces = List.of();
  private String sourceFile = "";
  private boolean hasScalaAttribute;

  /** The class whose instance the constructors may take as a hidden first parameter. */
  private @Nullable String enclosing;

  ClassScanner(Interner interner) {
    super(ASM9);
    this.interner = interner;
    this.annotations = new AnnotationList(interner);
  }

  ClassVisitor sourceFileReader() {
    return new ClassVisitor(ASM9) {
      @Override
      public void visitSource(@Nullable String source, @Nullable String debug) {
        ClassScanner.this.visitSource(source, debug);
      }
    };
  }

  ClassInfo build(String origin, Role role, long hash) {
    List<FieldInfo.Declaration> declared = new ArrayList<>();
    for (PendingField field : fields) {
      Map<Integer, String> cases =
          Map.copyOf(switchCases.getOrDefault(field.ref().name(), Map.of()));
      declared.add(
          new FieldInfo.Declaration(
              field.ref(), field.access(), field.annotations().build(), field.constant(), cases));
    }
    List<String> annotationNames = annotations.build().names();
    return new ClassInfo(
        new ClassInfo.Declaration(
            name,
            access,
            superName,
            interfaces,
            sourceFile,
            language(annotationNames),
            annotationNames),
        methods,
        declared,
        origin,
        role,
        hash);
  }

  @Override
  public void visit(
      int version,
      int access,
      String name,
      @Nullable String signature,
      @Nullable String superName,
      String[] interfaces) {
    this.name = interner.type(name);
    this.access = access;
    this.superName = superName == null ? null : interner.type(superName);
    this.interfaces = interner.types(interfaces);
  }

  @Override
  public void visitSource(@Nullable String source, @Nullable String debug) {
    sourceFile = source == null ? "" : source;
  }

  @Override
  public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
    return annotations.add(descriptor);
  }

  @Override
  public void visitAttribute(Attribute attribute) {
    hasScalaAttribute |=
        "Scala".equals(attribute.type)
            || "ScalaSig".equals(attribute.type)
            || "TASTY".equals(attribute.type);
  }

  @Override
  public void visitOuterClass(String owner, @Nullable String method, @Nullable String descriptor) {
    enclosing = owner;
  }

  @Override
  public void visitInnerClass(
      String inner, @Nullable String outer, @Nullable String simpleName, int access) {
    if (name.equals(inner)) {
      enclosing = (access & ACC_STATIC) != 0 ? null : outer != null ? outer : enclosing;
    }
  }

  @Override
  public FieldVisitor visitField(
      int access,
      String fieldName,
      String descriptor,
      @Nullable String signature,
      @Nullable Object value) {
    AnnotationList own = new AnnotationList(interner);
    fields.add(
        new PendingField(
            interner.field(name, fieldName, descriptor),
            access,
            own,
            CodeScanner.constantOf(value)));
    return new FieldVisitor(ASM9) {
      @Override
      public @Nullable AnnotationVisitor visitAnnotation(String annotation, boolean visible) {
        return own.add(annotation);
      }

      @Override
      public @Nullable AnnotationVisitor visitTypeAnnotation(
          int typeRef, @Nullable TypePath path, String annotation, boolean visible) {
        return AnnotationList.isTopLevel(path) ? own.add(annotation) : null;
      }
    };
  }

  @Override
  public MethodVisitor visitMethod(
      int access,
      String methodName,
      String descriptor,
      @Nullable String signature,
      String @Nullable [] exceptions) {
    return new MethodScanner(
        interner.method(name, methodName, descriptor), access, interner.types(exceptions));
  }

  private Language language(List<String> annotationNames) {
    if (annotationNames.contains("kotlin/Metadata") || sourceFile.endsWith(".kt")) {
      return Language.KOTLIN;
    }
    if (hasScalaAttribute || sourceFile.endsWith(".scala")) {
      return Language.SCALA;
    }
    if (sourceFile.endsWith(".java")) {
      return Language.JAVA;
    }
    String parent = superName == null ? "" : superName;
    if (sourceFile.endsWith(".groovy")
        || parent.startsWith("groovy/lang/")
        || interfaces.contains("groovy/lang/GroovyObject")) {
      return Language.GROOVY;
    }
    boolean isClojure =
        sourceFile.endsWith(".clj")
            || sourceFile.endsWith(".cljc")
            || name.endsWith("__init")
            || parent.startsWith("clojure/lang/")
            || interfaces.contains("clojure/lang/IProxy");
    return isClojure ? Language.CLOJURE : Language.JAVA;
  }

  private final class MethodScanner extends CodeScanner {
    private final MethodRef ref;
    private final int methodAccess;
    private final List<String> exceptions;
    private final AnnotationList own = new AnnotationList(interner);
    private final List<AnnotationList> parameters = new ArrayList<>();
    private int uncountedParameters;

    MethodScanner(MethodRef ref, int access, List<String> exceptions) {
      super(interner, ref, (access & ACC_STATIC) != 0);
      this.ref = ref;
      this.methodAccess = access;
      this.exceptions = exceptions;
    }

    @Override
    public @Nullable AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
      // Kotlin calls the result of every suspending function nullable, whatever its type.
      boolean isBlanket =
          descriptor.equals("Lorg/jetbrains/annotations/Nullable;")
              && ref.descriptor().endsWith("Lkotlin/coroutines/Continuation;)Ljava/lang/Object;");
      return isBlanket ? null : own.add(descriptor);
    }

    @Override
    public @Nullable AnnotationVisitor visitTypeAnnotation(
        int typeRef, @Nullable TypePath path, String descriptor, boolean visible) {
      TypeReference target = new TypeReference(typeRef);
      if (!AnnotationList.isTopLevel(path)) {
        return null;
      }
      return switch (target.getSort()) {
        case TypeReference.METHOD_RETURN -> own.add(descriptor);
        case TypeReference.METHOD_FORMAL_PARAMETER ->
            parameter(hiddenParameters() + target.getFormalParameterIndex()).add(descriptor);
        default -> null;
      };
    }

    @Override
    public void visitAnnotableParameterCount(int count, boolean visible) {
      uncountedParameters =
          Math.max(0, Math.min(hiddenParameters(), ref.parameterTypes().size() - count));
    }

    @Override
    public @Nullable AnnotationVisitor visitParameterAnnotation(
        int index, String descriptor, boolean visible) {
      // To Kotlin an erased value class, such as Result, is not null even while it holds null.
      boolean mayHoldNull =
          descriptor.equals("Lorg/jetbrains/annotations/NotNull;")
              && index < ref.parameterTypes().size()
              && ref.parameterTypes().get(index).equals("Ljava/lang/Object;")
              && annotations.build().names().contains("kotlin/Metadata");
      return mayHoldNull ? null : parameter(uncountedParameters + index).add(descriptor);
    }

    @Override
    public void visitEnd() {
      List<Annotations> built = new ArrayList<>();
      for (AnnotationList parameter : parameters) {
        built.add(parameter.build());
      }
      methods.add(
          new MethodInfo.Declaration(
              ref, methodAccess, exceptions, own.build(), List.copyOf(built), facts()));
    }

    @Override
    void switchCase(String table, int key, String constant) {
      switchCases.computeIfAbsent(table, unused -> new HashMap<>()).put(key, constant);
    }

    /** How many parameters the compiler puts before those in the source. */
    private int hiddenParameters() {
      if (!ref.name().equals("<init>")) {
        return 0;
      }
      if ((access & ACC_ENUM) != 0) {
        return 2;
      }
      return enclosing != null && ref.descriptor().startsWith(Types.descriptor(enclosing), 1)
          ? 1
          : 0;
    }

    private AnnotationList parameter(int index) {
      while (parameters.size() <= index) {
        parameters.add(new AnnotationList(interner));
      }
      return parameters.get(index);
    }
  }
}
