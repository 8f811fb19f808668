package dev.parlor.life.tree;

import dev.parlor.core.internal.Limits;

/** The memory that one piece of work may take, in all its steps together. */
public final class Budget {
  private final String what;
  private final long limit;
  private long spent;

  /** Creates a budget in bytes. {@code what} names the work in a refusal, as in "the edit". */
  public Budget(String what, long limit) {
    this.what = what;
    this.limit = limit;
  }

  public static Budget ofAnEdit() {
    return new Budget("the edit", Limits.halfTheHeap());
  }

  /** Refuses the work unless it may take that many more bytes. */
  public void checkRoomFor(long bytes) {
    if (bytes > remaining()) {
      throw Limits.overBudget(what, limit);
    }
  }

  public void spend(long bytes) {
    checkRoomFor(bytes);
    spent += bytes;
  }

  public long remaining() {
    return limit - spent;
  }
}
