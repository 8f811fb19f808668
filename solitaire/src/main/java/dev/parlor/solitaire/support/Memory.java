package dev.parlor.solitaire.support;

import dev.parlor.core.LimitExceededException;
import dev.parlor.core.internal.Limits;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;

/** Hands out the large arrays of one call, within its memory budget. Thread-safe. */
public final class Memory {
  private static final int MAX_ARRAY_LENGTH = Integer.MAX_VALUE - 8;

  private final String work;
  private final long budget;
  private final AtomicLong used = new AtomicLong();

  /** {@code work} names the call in a refusal, as in "the table". */
  public Memory(String work, long budget) {
    this.work = work;
    // A full heap would fail some small allocation of the host's, which nobody could catch.
    this.budget = Math.min(budget, Runtime.getRuntime().maxMemory() / 4 * 3);
  }

  /** Refuses the call now if {@code bytes} more would not fit. */
  public void checkRoomFor(long bytes) {
    Limits.checkMemory(work, used.get() + bytes, budget);
  }

  public long[] longs(long length) {
    return allocate(length, Long.BYTES, long[]::new);
  }

  public int[] ints(long length) {
    return allocate(length, Integer.BYTES, int[]::new);
  }

  public void release(long[] array) {
    used.addAndGet(-(long) array.length * Long.BYTES);
  }

  public void release(int[] array) {
    used.addAndGet(-(long) array.length * Integer.BYTES);
  }

  private <T> T allocate(long length, int elementBytes, IntFunction<T> allocator) {
    Limits.checkMemory(work, used.addAndGet(length * elementBytes), budget);
    Limits.checkAtMost("the length of an array for " + work, length, MAX_ARRAY_LENGTH);
    try {
      return allocator.apply((int) length);
    } catch (OutOfMemoryError e) {
      // Only this array failed: the rest of the heap is held by others, or is in pieces.
      throw new LimitExceededException(work + " needs " + Limits.describeBytes(used.get())
          + ", which the heap does not have free");
    }
  }
}
