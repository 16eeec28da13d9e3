package dev.pathwise.differential;

import com.google.common.collect.Iterables;
import dev.pathwise.differential.Program.Method;
import dev.pathwise.differential.Program.Variable;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Runs a compiled program and notes its faults. The copy that runs logs what each handler catches;
 * the class file that is analysed is left as javac wrote it.
 */
final class Jvm extends ClassLoader {
  private static final String LOG = "caught";
  private static final String LOG_TYPE = "Ljava/util/Set;";
  private static final int HELPER_SAMPLES = 4000;

  private final Path folder;
  private final Listing listing;

  Jvm(Path folder, Listing listing) {
    super(getPlatformClassLoader());
    this.folder = folder;
    this.listing = listing;
  }

  /** For each input of {@code run}, the faults in the order in which they happen. */
  List<List<Fault>> runOnAllInputs() throws ReflectiveOperationException {
    List<List<Fault>> runs = new ArrayList<>();
    for (int flags = 0; flags < 4; flags++) {
      for (int i = 0; i < Program.VALUES_OF_N; i++) {
        runs.add(call("run", flags % 2 == 1, flags / 2 == 1, listing.program().lowest() + i));
      }
    }
    return runs;
  }

  /** The faults of a helper on a sample of arguments, as it is analysed for any caller. */
  Set<Fault> runAlone(Method helper) throws ReflectiveOperationException {
    Dice dice = new Dice(0);
    Set<Fault> faults = new HashSet<>();
    for (int i = 0; i < HELPER_SAMPLES; i++) {
      List<Object> nodes = new ArrayList<>();
      List<Object> arguments = new ArrayList<>();
      for (Variable parameter : helper.parameters()) {
        arguments.add(sample(parameter.type(), dice, nodes));
      }
      field(listing.className(), "total").set(null, sample(Type.INT, dice, nodes));
      faults.addAll(call(helper.name(), arguments.toArray()));
    }
    return faults;
  }

  private @Nullable Object sample(Type type, Dice dice, List<Object> nodes)
      throws ReflectiveOperationException {
    return switch (type) {
      case INT -> dice.percent(70) ? dice.below(5) - 1 : dice.below(25) - 12;
      case BOOLEAN -> dice.percent(50);
      case INTS ->
          dice.percent(15)
              ? null
              : IntStream.range(0, dice.below(7)).map(i -> dice.below(8) - 2).toArray();
      case OBJECT -> sample(dice.pick(List.of(Type.NODE, Type.NODE, Type.INTS)), dice, nodes);
      case NODE -> dice.percent(25) ? null : sampleNode(dice, nodes);
      case LONG, NODES -> throw new IllegalArgumentException("no helper takes " + type);
    };
  }

  private Object sampleNode(Dice dice, List<Object> nodes) throws ReflectiveOperationException {
    if (!nodes.isEmpty() && dice.percent(30)) {
      return dice.pick(nodes);
    }
    Constructor<?> constructor =
        loadClass(dice.pick("Node", "Leaf")).getDeclaredConstructor(int.class);
    constructor.setAccessible(true);
    Object node = constructor.newInstance(sample(Type.INT, dice, nodes));
    nodes.add(node);
    field("Node", "next").set(node, sample(Type.NODE, dice, nodes));
    return node;
  }

  private Field field(String owner, String name) throws ReflectiveOperationException {
    Field field = loadClass(owner).getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  private List<Fault> call(String name, Object... arguments) throws ReflectiveOperationException {
    Set<Throwable> log = new LinkedHashSet<>();
    field(listing.className(), LOG).set(null, log);
    var method =
        Iterables.find(
            List.of(loadClass(listing.className()).getDeclaredMethods()),
            each -> each.getName().equals(name));
    method.setAccessible(true);
    try {
      method.invoke(null, arguments);
    } catch (InvocationTargetException e) {
      log.add(e.getCause());
    }
    return log.stream()
        .filter(thrown -> Fault.RULES.containsKey(thrown.getClass()))
        .map(Jvm::fault)
        .toList();
  }

  private static Fault fault(Throwable thrown) {
    return new Fault(
        thrown.getClass(),
        Arrays.stream(thrown.getStackTrace())
            .takeWhile(frame -> !frame.getClassName().contains("."))
            .map(frame -> new Fault.Line(frame.getClassName(), frame.getLineNumber()))
            .toList());
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    ClassNode type = new ClassNode();
    try {
      new ClassReader(Files.readAllBytes(folder.resolve(name + ".class"))).accept(type, 0);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
    type.fields.add(new FieldNode(Opcodes.ACC_STATIC, LOG, LOG_TYPE, null, null));
    type.methods.forEach(method -> logHandlers(name, method));
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    type.accept(writer);
    byte[] bytes = writer.toByteArray();
    return defineClass(name, bytes, 0, bytes.length);
  }

  private static void logHandlers(String owner, MethodNode method) {
    for (TryCatchBlockNode block : method.tryCatchBlocks) {
      AbstractInsnNode first = block.handler;
      while (first.getOpcode() < 0) {
        first = first.getNext();
      }
      InsnList log = new InsnList();
      log.add(new InsnNode(Opcodes.DUP));
      log.add(new FieldInsnNode(Opcodes.GETSTATIC, owner, LOG, LOG_TYPE));
      log.add(new InsnNode(Opcodes.SWAP));
      log.add(
          new MethodInsnNode(
              Opcodes.INVOKEINTERFACE, "java/util/Set", "add", "(Ljava/lang/Object;)Z"));
      log.add(new InsnNode(Opcodes.POP));
      method.instructions.insertBefore(first, log);
    }
  }
}
