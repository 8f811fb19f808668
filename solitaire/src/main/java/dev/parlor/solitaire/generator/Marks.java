package dev.parlor.solitaire.generator;

import dev.parlor.solitaire.support.Memory;
import java.util.Arrays;

/**
 * One thread's set of the boards found for the next list: a bit for each stem. Marking a board
 * twice costs nothing more, and reading the bits in order yields the words sorted.
 */
final class Marks {
  private static final int STEM_BITS = Integer.SIZE - Finish.IMPLIED_BITS;
  private static final int STEM_COUNT = 1 << STEM_BITS;
  private static final int SLICE_SHIFT = STEM_BITS - Level.SLICE_BITS;
  private static final int LONG_SHIFT = Integer.numberOfTrailingZeros(Long.SIZE);
  private static final int LONGS_PER_SLICE = STEM_COUNT / Level.SLICE_COUNT / Long.SIZE;
  private static final int BATCH_SIZE = 2048;

  private final Finish finish;
  private final Memory memory;
  private final long[] bits;

  /** Whether a slice has any mark. Canonical words crowd into the upper slices. */
  private final boolean[] touched = new boolean[Level.SLICE_COUNT];

  /** Words wait here for long loops, which become vector code and overlap their cache misses. */
  private final int[] batch = new int[BATCH_SIZE + Flips.ROOM];

  private int waiting;

  Marks(Finish finish, Memory memory) {
    this.finish = finish;
    this.memory = memory;
    this.bits = memory.longs(STEM_COUNT / Long.SIZE);
  }

  /** Marks the class of everything that the flips make of the words, by the next flush. */
  void markAll(int[] words, Flips flips) {
    int length = waiting;
    for (int word : words) {
      length = flips.apply(word, batch, length);
      if (length >= BATCH_SIZE) {
        markBatch(length);
        length = 0;
      }
    }
    waiting = length;
  }

  void flush() {
    markBatch(waiting);
    waiting = 0;
  }

  private void markBatch(int length) {
    // All of it, used or not: the JIT vectorizes a loop only if it has always been a long one.
    finish.canonicalize(batch);
    for (int i = 0; i < length; i++) {
      int stem = batch[i] >>> Finish.IMPLIED_BITS;
      bits[stem >>> LONG_SHIFT] |= 1L << stem;
      touched[stem >>> SLICE_SHIFT] = true;
    }
  }

  /** Moves another thread's marks in one slice over to this set. */
  void absorb(Marks other, int slice) {
    if (other.touched[slice]) {
      touched[slice] = true;
      for (int i = slice * LONGS_PER_SLICE; i < (slice + 1) * LONGS_PER_SLICE; i++) {
        bits[i] |= other.bits[i];
      }
      other.clear(slice);
    }
  }

  /** Removes the marks in one slice, and returns their words in ascending order. */
  int[] drain(int slice, boolean center, int pegCount) {
    if (!touched[slice]) {
      return new int[0];
    }
    int first = slice * LONGS_PER_SLICE;
    int count = 0;
    for (int i = first; i < first + LONGS_PER_SLICE; i++) {
      count += Long.bitCount(bits[i]);
    }
    int[] words = memory.ints(count);
    for (int i = first, found = 0; found < count; i++) {
      for (long rest = bits[i]; rest != 0; rest &= rest - 1) {
        words[found++] = i * Long.SIZE + Long.numberOfTrailingZeros(rest);
      }
    }
    for (int i = 0; i < count; i++) {
      words[i] = finish.complete(words[i], center, pegCount);
    }
    clear(slice);
    return words;
  }

  /** Removes the marks in one slice, and returns those of some words in it that were marked. */
  int[] drainAmong(int slice, int[] candidates) {
    if (!touched[slice]) {
      return new int[0];
    }
    int count = 0;
    for (int word : candidates) {
      count += markOf(word);
    }
    int[] words = memory.ints(count);
    for (int i = 0, found = 0; found < count; i++) {
      if (markOf(candidates[i]) != 0) {
        words[found++] = candidates[i];
      }
    }
    clear(slice);
    return words;
  }

  private int markOf(int word) {
    int stem = word >>> Finish.IMPLIED_BITS;
    return (int) (bits[stem >>> LONG_SHIFT] >>> stem) & 1;
  }

  private void clear(int slice) {
    Arrays.fill(bits, slice * LONGS_PER_SLICE, (slice + 1) * LONGS_PER_SLICE, 0);
    touched[slice] = false;
  }
}
