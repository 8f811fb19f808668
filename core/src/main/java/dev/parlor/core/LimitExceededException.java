package dev.parlor.core;

import static java.util.Objects.requireNonNull;

/** Input or work is past a documented limit or a memory budget. The message names the limit. */
public final class LimitExceededException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /**
   * Creates a refusal.
   *
   * @param message what was asked for, and the limit that it passes
   */
  public LimitExceededException(String message) {
    super(requireNonNull(message, "message"));
  }
}
