package dev.parlor.solitaire.search;

import dev.parlor.core.internal.SplitMix64;
import dev.parlor.solitaire.support.Memory;

/**
 * The distinct boards of one level of a search, each with a few longs of its own: a hash table
 * whose row is a board and then its values, so that one cache miss fetches both. A jump always
 * leaves a peg, so 0 can mark a free row.
 */
final class Frontier {
  private static final int LEAST_CAPACITY = 16;

  private final Memory memory;
  private final int rowLength;
  private long[] rows;
  private int capacity;
  private int size;

  @SuppressWarnings("UnusedVariable") // Keeps the JIT from dropping the reads of a prefetch.
  private long prefetched;

  Frontier(int valueCount, long expectedSize, Memory memory) {
    this.memory = memory;
    this.rowLength = 1 + valueCount;
    this.rows = memory.longs((LEAST_CAPACITY + expectedSize * 3 / 2) * rowLength);
    this.capacity = rows.length / rowLength;
  }

  /**
   * Adds a board with values of 0 unless it is here, and returns the index of its row. That holds
   * until the next call.
   */
  int add(long board) {
    int row = find(board);
    if (rows[row] == 0) {
      if (size >= capacity - capacity / 5) {
        grow();
        row = find(board);
      }
      rows[row] = board;
      size++;
    }
    return row;
  }

  long get(int index) {
    return rows[index];
  }

  void set(int index, long value) {
    rows[index] = value;
  }

  /** Reads the rows where some boards belong, so that adding them will find those in the cache. */
  void prefetch(long[] boards, int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += rows[home(boards[i])];
    }
    prefetched += sum;
  }

  private int home(long board) {
    long hash = SplitMix64.mix(board) >>> Integer.SIZE;
    return (int) ((hash * capacity) >>> Integer.SIZE) * rowLength;
  }

  private int find(long board) {
    int row = home(board);
    while (rows[row] != board && rows[row] != 0) {
      row = row + rowLength == rows.length ? 0 : row + rowLength;
    }
    return row;
  }

  private void grow() {
    long[] old = rows;
    rows = memory.longs((capacity + capacity / 2L) * rowLength);
    capacity = rows.length / rowLength;
    for (int row = 0; row < old.length; row += rowLength) {
      if (old[row] != 0) {
        System.arraycopy(old, row, rows, find(old[row]), rowLength);
      }
    }
    memory.release(old);
  }

  /** Returns the rows without gaps, and ends the use of this frontier. */
  long[] drain() {
    int length = 0;
    for (int row = 0; row < rows.length; row += rowLength) {
      if (rows[row] != 0) {
        for (int i = 0; i < rowLength; i++) {
          rows[length++] = rows[row + i];
        }
      }
    }
    long[] packed = memory.longs(length);
    System.arraycopy(rows, 0, packed, 0, length);
    memory.release(rows);
    return packed;
  }
}
