package dev.parlor.dots.search;

import java.util.concurrent.atomic.AtomicLongArray;

/**
 * The positions that some thread is searching just now. It only steers threads apart, so a claim
 * that is lost or left behind costs time and never truth.
 */
final class Claims {
  static final int SLOTS = 1 << 10;

  private final AtomicLongArray slots;

  Claims(int threads) {
    slots = new AtomicLongArray(threads > 1 ? SLOTS : 0);
  }

  boolean isShared() {
    return slots.length() > 0;
  }

  /** Claims a position, and returns whether it was free. */
  boolean claim(long check) {
    if (slots.getOpaque(slotOf(check)) == check) {
      return false;
    }
    slots.setOpaque(slotOf(check), check);
    return true;
  }

  void release(long check) {
    if (slots.getOpaque(slotOf(check)) == check) {
      slots.setOpaque(slotOf(check), 0);
    }
  }

  private static int slotOf(long check) {
    return (int) check & (SLOTS - 1);
  }
}
