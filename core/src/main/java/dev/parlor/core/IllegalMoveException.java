package dev.parlor.core;

import static java.util.Objects.requireNonNull;

/** The rules refuse a move. Nothing has changed. */
public final class IllegalMoveException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** The stable name of the reason. */
  private final String code;

  /**
   * Creates a refusal.
   *
   * @param code the stable name of the reason, in lower case with hyphens
   * @param message the reason in plain English, naming the move
   */
  public IllegalMoveException(String code, String message) {
    super(requireNonNull(message, "message"));
    this.code = requireNonNull(code, "code");
  }

  /**
   * {@return the name of the reason, such as {@code not-your-turn}} Unlike the message, it stays
   * the same in later releases.
   */
  public String code() {
    return code;
  }
}
