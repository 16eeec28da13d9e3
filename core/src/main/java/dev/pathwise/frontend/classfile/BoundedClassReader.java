package dev.pathwise.frontend.classfile;

import java.util.Objects;
import org.objectweb.asm.ClassReader;

/** A class reader that does not let a damaged length make it allocate gigabytes. */
public final class BoundedClassReader extends ClassReader {
  private final int size;

  public BoundedClassReader(byte[] bytes) {
    super(bytes);
    this.size = bytes.length;
  }

  @Override
  public byte[] readBytes(int offset, int length) {
    Objects.checkFromIndexSize(offset, length, size);
    return super.readBytes(offset, length);
  }
}
