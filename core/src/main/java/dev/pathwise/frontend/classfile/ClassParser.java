package dev.pathwise.frontend.classfile;

import static org.objectweb.asm.Opcodes.V28;

import dev.pathwise.program.ClassInfo;
import dev.pathwise.program.Role;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.objectweb.asm.ClassReader;

/** Turns the bytes of a class file into a {@link ClassInfo}. Safe for any number of threads. */
public final class ClassParser {
  private static final int MAGIC = 0xCAFEBABE;
  private static final int MAJOR_VERSION_OFFSET = 6;
  private static final int VERSION_OF_JAVA_0 = 44;

  /** The newest class file version that ASM reads. */
  public static final int NEWEST_VERSION = V28;

  private final Interner interner;

  public ClassParser(Interner interner) {
    this.interner = interner;
  }

  /** Parses a class. Of a JDK class, only the declarations are read. */
  public ClassInfo parse(byte[] bytes, String origin, Role role) throws ClassFileException {
    ByteBuffer header = ByteBuffer.wrap(bytes);
    if (bytes.length < MAJOR_VERSION_OFFSET + Short.BYTES || header.getInt(0) != MAGIC) {
      throw new ClassFileException("it is not a class file", null);
    }
    int version = header.getChar(MAJOR_VERSION_OFFSET);
    if (version > NEWEST_VERSION) {
      if (role != Role.JDK) {
        throw new ClassFileException(
            "it was compiled for Java "
                + (version - VERSION_OF_JAVA_0)
                + " (class file version "
                + version
                + "), and this release reads up to Java "
                + (NEWEST_VERSION - VERSION_OF_JAVA_0),
            null);
      }
      // Declarations keep their format, so a newer JDK can still run Pathwise.
      header.putChar(MAJOR_VERSION_OFFSET, (char) NEWEST_VERSION);
    }
    try {
      ClassReader reader = new BoundedClassReader(bytes);
      ClassScanner scanner = new ClassScanner(interner);
      if (role == Role.JDK) {
        reader.accept(scanner, ClassReader.SKIP_CODE);
      } else {
        // Skipping the debug tables saves much, but skips the source file's name too.
        reader.accept(scanner, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        reader.accept(scanner.sourceFileReader(), ClassReader.SKIP_CODE);
      }
      return scanner.build(origin, role, hash(bytes));
    } catch (RuntimeException | StackOverflowError e) {
      throw new ClassFileException("the class file is damaged", e);
    }
  }

  /** Two checksums with different polynomials, both of which the processor computes. */
  private static long hash(byte[] bytes) {
    CRC32 high = new CRC32();
    CRC32C low = new CRC32C();
    high.update(bytes);
    low.update(bytes);
    return high.getValue() << Integer.SIZE | low.getValue();
  }
}
