package dev.parlor.dots.search;

import java.util.Arrays;

/**
 * Remembers a lower and an upper bound for each key. Threads share it without locks.
 *
 * <p>An entry is two words: its data, and its data mixed into the key's 64 check bits, so an entry
 * torn by a race matches nothing. A look-up compares four entries, and so takes a stranger's for
 * its own with a chance of at most 2<sup>-62</sup>. A full bucket gives up its smallest position.
 *
 * <p>The table grows by splitting one segment at a time. A small search thus pays for little
 * memory, and a large one is never kept long from noticing a stop.
 */
final class Table {
  static final int MIN_BYTES = 4096;

  private static final int BOUND_BITS = 12;
  private static final int BOUND_MASK = (1 << BOUND_BITS) - 1;
  private static final int SIZE_SHIFT = 2 * BOUND_BITS;
  private static final int BOUNDS_MASK = (1 << SIZE_SHIFT) - 1;
  private static final int MAX_SIZE = 255;

  /** Beyond every margin. */
  static final int INFINITY = BOUND_MASK / 2;

  /** The bounds of a position of which nothing is known. */
  static final int UNKNOWN = bounds(-INFINITY, INFINITY);

  private static final int BUCKET_ENTRIES = 4;
  private static final int BUCKET_WORDS = 2 * BUCKET_ENTRIES;
  private static final int BUCKET_BYTES = BUCKET_WORDS * Long.BYTES;

  /** With the array's header, this starts the buckets of a large array on cache lines. */
  private static final int PADDING_WORDS = 6;

  /** Makes a segment 4 MiB in all, which fills whole regions of the G1 collector. */
  private static final int MAX_BUCKETS = (1 << 16) - 1;

  private static final int SEGMENT_BITS = 14;

  /** The segment for each value of an address's low bits. Many share one until it is split. */
  private final long[][] directory;

  private final int buckets;
  private final int maxSegments;
  private int segments = 1;
  private long added;

  /** Creates a table within {@code bytes}, for a search of at most {@code positions}. */
  Table(long bytes, long positions) {
    buckets = (int) Math.min(Math.min(MAX_BUCKETS, bytes / BUCKET_BYTES - 1), positions);
    maxSegments = buckets < MAX_BUCKETS
        ? 1
        : (int) Math.min(1 << SEGMENT_BITS, bytes / BUCKET_BYTES / (buckets + 1));
    directory = new long[Integer.highestOneBit(2 * maxSegments - 1)][];
    Arrays.fill(directory, newSegment());
  }

  static int bounds(int lower, int upper) {
    return (lower + INFINITY) << BOUND_BITS | (upper + INFINITY);
  }

  static int lower(int bounds) {
    return (bounds >> BOUND_BITS) - INFINITY;
  }

  static int upper(int bounds) {
    return (bounds & BOUND_MASK) - INFINITY;
  }

  int find(long check, int address) {
    long[] segment = directory[address & (directory.length - 1)];
    int first = bucketOf(address);
    for (int i = first; i < first + BUCKET_WORDS; i += 2) {
      long data = segment[i];
      if ((segment[i + 1] ^ data) == check) {
        return (int) data & BOUNDS_MASK;
      }
    }
    return UNKNOWN;
  }

  /** Stores bounds. The {@code size}, from 1, says how dear they would be to find again. */
  void store(long check, int address, int bounds, int size) {
    long[] segment = directory[address & (directory.length - 1)];
    int first = bucketOf(address);
    int victim = first;
    for (int i = first; i < first + BUCKET_WORDS; i += 2) {
      if ((segment[i + 1] ^ segment[i]) == check) {
        victim = i;
        break;
      }
      if (sizeOf(segment[i]) < sizeOf(segment[victim])) {
        victim = i;
      }
    }
    long data =
        (long) address << Integer.SIZE | (long) Math.min(size, MAX_SIZE) << SIZE_SHIFT | bounds;
    segment[victim] = data;
    segment[victim + 1] = data ^ check;
  }

  /** Notes {@code count} more stores, and grows once there has been one for every entry. */
  synchronized void makeRoom(int count) {
    added += count;
    if (segments < maxSegments && added > (long) segments * buckets * BUCKET_ENTRIES) {
      split();
    }
  }

  /** What other threads store meanwhile may be lost, which a cache can bear. */
  private void split() {
    int bit = Integer.highestOneBit(segments);
    long[] old = directory[segments - bit];
    long[] fresh = newSegment();
    for (int i = PADDING_WORDS; i < old.length; i += 2) {
      long moves = -(old[i] >>> Integer.SIZE & bit) >> (Long.SIZE - 1);
      fresh[i] = old[i] & moves;
      fresh[i + 1] = old[i + 1] & moves;
      old[i] &= ~moves;
      old[i + 1] &= ~moves;
    }
    for (int i = segments; i < directory.length; i += 2 * bit) {
      directory[i] = fresh;
    }
    segments++;
  }

  private long[] newSegment() {
    return new long[PADDING_WORDS + buckets * BUCKET_WORDS];
  }

  private int bucketOf(int address) {
    long scaled = ((long) (address >>> SEGMENT_BITS) * buckets) >>> (Integer.SIZE - SEGMENT_BITS);
    return PADDING_WORDS + (int) scaled * BUCKET_WORDS;
  }

  private static int sizeOf(long data) {
    return (int) data >>> SIZE_SHIFT;
  }
}
