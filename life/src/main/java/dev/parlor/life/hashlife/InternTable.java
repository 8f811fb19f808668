package dev.parlor.life.hashlife;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Numbers distinct records from 1, and finds them again by their contents. A record keeps its
 * number until it is collected. Subclasses hold the records, in flat arrays.
 *
 * <p>The index is open-addressed. Each entry has a record's number in its low bits and more of the
 * record's hash in the spare ones, so a probe seldom fetches a record in vain.
 */
abstract class InternTable {
  static final int FIRST_CAPACITY = 1 << 10;

  /** Beyond this, the records would not fit one array. */
  private static final int MAX_CAPACITY = 1 << 28;

  private static final int SLOTS_PER_RECORD = 2;

  /** The records that the last collection kept. New ones fill the gaps, in order. */
  final BitSet kept = new BitSet();

  int[] index = new int[FIRST_CAPACITY * SLOTS_PER_RECORD];
  int mask = index.length - 1;
  private int newest;
  private int free = FIRST_CAPACITY - 1;

  abstract int recordBytes();

  abstract long hashOf(int record);

  abstract void resize(int capacity);

  static long hash(long first, long second) {
    long mixed = first * 0x9e3779b97f4a7c15L + Long.rotateLeft(second * 0xc2b2ae3d27d4eb4fL, 29);
    mixed = (mixed ^ mixed >>> 32) * 0xd6e8feb86659fd93L;
    return mixed ^ mixed >>> 32;
  }

  final int slotOf(long hash) {
    return (int) (hash >>> 32) & mask;
  }

  final int tagOf(long hash) {
    return (int) hash & ~mask;
  }

  /** Takes a free number, and enters it in an empty slot. The caller has made room. */
  final int add(int slot, int tag) {
    newest = kept.nextClearBit(newest + 1);
    free--;
    index[slot] = tag | newest;
    return newest;
  }

  final int capacity() {
    return index.length / SLOTS_PER_RECORD;
  }

  final int free() {
    return free;
  }

  final long bytes() {
    return (long) capacity() * (recordBytes() + SLOTS_PER_RECORD * Integer.BYTES + 1);
  }

  /**
   * Returns whether it can double in {@code spare} bytes: the old records stay while they are
   * copied.
   */
  final boolean canGrowIn(long spare) {
    return capacity() < MAX_CAPACITY && bytes() + (long) capacity() * recordBytes() <= spare;
  }

  final void grow() {
    int capacity = capacity();
    resize(2 * capacity);
    free += capacity;
    index = new int[2 * index.length];
    mask = index.length - 1;
    kept.set(1, newest + 1);
    reindex();
  }

  /** Frees every record that is not in {@link #kept}. */
  final void sweep() {
    newest = 0;
    free = capacity() - 1 - kept.cardinality();
    Arrays.fill(index, 0);
    reindex();
  }

  private void reindex() {
    for (int record = kept.nextSetBit(1); record > 0; record = kept.nextSetBit(record + 1)) {
      long hash = hashOf(record);
      int slot = slotOf(hash);
      while (index[slot] != 0) {
        slot = (slot + 1) & mask;
      }
      index[slot] = tagOf(hash) | record;
    }
  }
}
