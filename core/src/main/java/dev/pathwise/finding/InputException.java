package dev.pathwise.finding;

/** Input that cannot be used at all. The message names it and is shown with no stack trace. */
public final class InputException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public InputException(String message) {
    super(message);
  }

  public InputException(String message, Throwable cause) {
    super(message, cause);
  }
}
