package dev.parlor.solitaire.support;

import java.util.stream.LongStream;

/** Treats a {@code long} as a set of holes. */
public final class Bits {
  private Bits() {}

  /** Returns each set bit by itself, lowest first. */
  public static LongStream each(long bits) {
    return LongStream.iterate(bits, rest -> rest != 0, rest -> rest & (rest - 1))
        .map(Long::lowestOneBit);
  }
}
