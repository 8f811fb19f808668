package dev.parlor.solitaire.search;

import dev.parlor.core.internal.SplitMix64;
import dev.parlor.solitaire.Hole;
import dev.parlor.solitaire.rules.Layout;

/**
 * Ranks boards by how far their pegs lie from their own centroid. Games are lost by leaving pegs
 * stranded, so a compact board is the likeliest to be won.
 */
final class Spread {
  /** A rank is raised by up to a sixteenth, by seed, to break ties and vary the boards kept. */
  private static final int NOISE_BITS = 16;

  private static final long NOISE_BASE = 16L << NOISE_BITS;

  /** A hole's column, row and squared length share a long, so that one addition sums all three. */
  private static final int FIELD_BITS = 16;

  private static final int FIELD_MASK = (1 << FIELD_BITS) - 1;

  private final long[] moments;
  private final long seed;

  Spread(Layout layout, long seed) {
    this.moments = layout.holes().stream().mapToLong(Spread::momentsOf).toArray();
    this.seed = seed;
  }

  private static long momentsOf(Hole hole) {
    long column = hole.column();
    long row = hole.row();
    return column | row << FIELD_BITS | (column * column + row * row) << (2 * FIELD_BITS);
  }

  /** Returns a number that is lower for a more compact board of as many pegs. */
  long rank(long pegs) {
    long sums = 0;
    for (long rest = pegs; rest != 0; rest &= rest - 1) {
      sums += moments[Long.numberOfTrailingZeros(rest)];
    }
    long columns = sums & FIELD_MASK;
    long rows = (sums >>> FIELD_BITS) & FIELD_MASK;
    long squares = sums >>> (2 * FIELD_BITS);
    long spread = Long.bitCount(pegs) * squares - columns * columns - rows * rows;
    long noise = SplitMix64.mix(pegs ^ seed) >>> (Long.SIZE - NOISE_BITS);
    return (spread + 1) * (NOISE_BASE + noise);
  }
}
