package dev.parlor.solitaire.table;

import static dev.parlor.solitaire.table.Packing.END_BITS;
import static dev.parlor.solitaire.table.Packing.LINE_KINDS;
import static dev.parlor.solitaire.table.Packing.LONGS_PER_LINE;
import static dev.parlor.solitaire.table.Packing.MIDDLE_BITS;
import static dev.parlor.solitaire.table.Packing.RING_BITS;

import dev.parlor.solitaire.support.Bits;
import dev.parlor.solitaire.support.Memory;
import java.util.stream.IntStream;

/** The winnable boards of one position class, a bit for each, laid out by {@link Packing}. */
final class ClassWins {
  static final long BYTES = (long) Packing.LONG_COUNT * Long.BYTES;

  private static final long[][][] SPOTS_BY_PEG_COUNT = IntStream.rangeClosed(0, END_BITS)
      .mapToObj(pegs -> Packing.spotsWhere(ends -> Integer.bitCount(ends) == pegs))
      .toArray(long[][][]::new);

  private final long[] bits;
  private final int positionClass;
  private final long size;

  /** Sweeps a class for a last peg in any of the {@code goal}'s holes that are in it. */
  ClassWins(int positionClass, long goal, Memory memory, Runnable afterLayer) {
    this.bits = memory.longs(Packing.LONG_COUNT);
    this.positionClass = positionClass;
    Bits.each(goal)
        .map(Packing::pack)
        .filter(solved -> Packing.classOf(solved) == positionClass)
        .forEach(solved -> bits[Packing.longIndex(solved)] |= 1L << solved);
    Sweep sweep = new Sweep(bits, positionClass);
    for (int layer = 0; layer < Sweep.LAYER_COUNT; layer++) {
      sweep.settleLayer(layer);
      afterLayer.run();
    }
    this.size = countBits(bits);
  }

  private static long countBits(long[] bits) {
    long count = 0;
    for (long word : bits) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /** Returns the number of the bit that stands for a packed board of any one class. */
  static int address(long packed) {
    return Packing.longIndex(packed) * Long.SIZE + ((int) packed & (Long.SIZE - 1));
  }

  /** Returns 1 if the board at an address can be won, and otherwise 0. */
  int bit(int address) {
    return (int) (bits[address / Long.SIZE] >>> address) & 1;
  }

  long size() {
    return size;
  }

  long size(int pegCount) {
    long count = 0;
    for (int inner = 0; inner < 1 << (RING_BITS + MIDDLE_BITS); inner++) {
      int endPegs = pegCount - Integer.bitCount(inner);
      int kind = positionClass ^ Packing.innerClass(inner);
      if (endPegs >= 0 && endPegs <= END_BITS && kind < LINE_KINDS) {
        int line = Packing.lineStart(inner);
        long[] spots = SPOTS_BY_PEG_COUNT[endPegs][kind];
        for (int i = 0; i < LONGS_PER_LINE; i++) {
          count += Long.bitCount(bits[line + i] & spots[i]);
        }
      }
    }
    return count;
  }
}
