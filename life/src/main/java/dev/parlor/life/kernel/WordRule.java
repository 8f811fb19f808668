package dev.parlor.life.kernel;

import dev.parlor.life.Rule;

/**
 * A rule as a logic circuit that decides 64 cells at once.
 *
 * <p>The eight neighbors arrive as three two-bit sums, each a pair of words: three cells to one
 * side, three to the other, and the two in line with the cell. It does not matter whether the sides
 * are rows or columns.
 */
public abstract sealed class WordRule permits WordRule.Conway, AnyRule {
  public static final int MAX_NEIGHBORS = 8;

  public static WordRule of(Rule rule) {
    return rule.equals(Rule.conway()) ? new Conway() : new AnyRule(rule);
  }

  /** Returns the next state of the cells. Each sum is given by its ones and its twos. */
  public abstract long next(
      long cells,
      long firstOnes,
      long firstTwos,
      long lineOnes,
      long lineTwos,
      long lastOnes,
      long lastTwos);

  /** Returns the next state of a row. Its first and last cell lack neighbors, so come out wrong. */
  public final long nextRow(long above, long cells, long below) {
    long lineOnes = above ^ below;
    long lineTwos = above & below;
    long ones = lineOnes ^ cells;
    long twos = carry(above, below, cells);
    return next(cells, ones << 1, twos << 1, lineOnes, lineTwos, ones >>> 1, twos >>> 1);
  }

  /** Returns the twos of the sum of three words, whose ones are {@code a ^ b ^ c}. */
  public static long carry(long a, long b, long c) {
    return (a & b) | ((a ^ b) & c);
  }

  /** B3/S23, in less than half of the gates that a general rule needs. */
  static final class Conway extends WordRule {
    @Override
    public long next(
        long cells,
        long firstOnes,
        long firstTwos,
        long lineOnes,
        long lineTwos,
        long lastOnes,
        long lastTwos) {
      long carry = carry(firstOnes, lastOnes, lineOnes);
      // Two or three neighbors: an odd number of the four twos, and not three of them.
      long twoOrThree =
          (firstTwos ^ lastTwos ^ lineTwos ^ carry) & ((firstTwos | lastTwos) ^ (lineTwos | carry));
      return twoOrThree & ((firstOnes ^ lastOnes ^ lineOnes) | cells);
    }
  }
}
