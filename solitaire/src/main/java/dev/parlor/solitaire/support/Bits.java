package dev.parlor.solitaire.support;

import java.util.stream.LongStream;

/** Treats numbers as sets of holes. */
public final class Bits {
  private Bits() {}

  /** Returns each set bit by itself, lowest first. */
  public static LongStream each(long bits) {
    return LongStream.iterate(bits, rest -> rest != 0, rest -> rest & (rest - 1))
        .map(Long::lowestOneBit);
  }

  /**
   * Returns the greater, as unsigned, of two words with as many bits set. They cannot differ in the
   * lowest bit alone, and the other 31 subtract without overflow. Unlike {@link Math#max}, this
   * lets JDK 17 turn a caller's loop into vector code.
   */
  public static int greaterImage(int one, int other) {
    int allIfLess = ((one >>> 1) - (other >>> 1)) >> (Integer.SIZE - 1);
    return one ^ ((one ^ other) & allIfLess);
  }
}
