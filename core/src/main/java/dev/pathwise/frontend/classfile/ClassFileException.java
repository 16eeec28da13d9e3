package dev.pathwise.frontend.classfile;

import org.jspecify.annotations.Nullable;

/** A class file cannot be read. The message completes "cannot read X: ". */
public final class ClassFileException extends Exception {
  private static final long serialVersionUID = 1L;

  ClassFileException(String reason, @Nullable Throwable cause) {
    super(reason, cause);
  }
}
