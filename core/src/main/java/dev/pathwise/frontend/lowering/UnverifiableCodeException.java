package dev.pathwise.frontend.lowering;

/** A method's bytecode breaks a rule that the JVM's verifier enforces. */
final class UnverifiableCodeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  UnverifiableCodeException(String reason) {
    super(reason);
  }
}
