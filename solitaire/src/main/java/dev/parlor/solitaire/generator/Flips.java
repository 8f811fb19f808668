package dev.parlor.solitaire.generator;

import java.util.Arrays;
import java.util.List;

/** Up to 64 ways to change a word, tabled so that four lookups find all that apply to it. */
final class Flips {
  /** How much of an array {@link #apply} may write. */
  static final int ROOM = Long.SIZE;

  private static final int STRIDE = 4;
  private static final int BYTE_VALUES = 1 << Byte.SIZE;
  private static final int BYTE_MASK = BYTE_VALUES - 1;

  /** XORs {@code flipped} into a word whose {@code tested} bits are as {@code expected}. */
  record Flip(int tested, int expected, int flipped) {}

  /** For each byte of a word and each of its values, a bit for each flip that it allows. */
  private final long[] allowed = new long[Integer.BYTES * BYTE_VALUES];

  private final List<Flip> flips;
  private final int[] flipped;

  Flips(List<Flip> flips) {
    this.flips = flips;
    this.flipped = Arrays.copyOf(flips.stream().mapToInt(Flip::flipped).toArray(), Long.SIZE + 1);
    for (int entry = 0; entry < allowed.length; entry++) {
      int shift = entry / BYTE_VALUES * Byte.SIZE;
      int bits = (entry & BYTE_MASK) << shift;
      for (int number = 0; number < flips.size(); number++) {
        Flip flip = flips.get(number);
        if (((bits ^ flip.expected()) & flip.tested() & (BYTE_MASK << shift)) == 0) {
          allowed[entry] |= 1L << number;
        }
      }
    }
  }

  Flips thenComplement() {
    return new Flips(flips.stream()
        .map(flip -> new Flip(flip.tested(), flip.expected(), ~flip.flipped()))
        .toList());
  }

  /** Appends what each flip that applies makes of a word, and returns the new length. */
  int apply(int word, int[] results, int length) {
    long applicable = allowed[word & BYTE_MASK]
        & allowed[BYTE_VALUES + ((word >>> Byte.SIZE) & BYTE_MASK)]
        & allowed[2 * BYTE_VALUES + ((word >>> (2 * Byte.SIZE)) & BYTE_MASK)]
        & allowed[3 * BYTE_VALUES + (word >>> (3 * Byte.SIZE))];
    int end = length + Long.bitCount(applicable);
    // Four at a time, even past the last: spare writes cost less than a mispredicted exit.
    int at = length;
    do {
      for (int i = 0; i < STRIDE; i++) {
        results[at + i] = word ^ flipped[Long.numberOfTrailingZeros(applicable)];
        applicable &= applicable - 1;
      }
      at += STRIDE;
    } while (at < end);
    return end;
  }
}
