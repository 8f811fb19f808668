package dev.parlor.solitaire.search;

import dev.parlor.solitaire.rules.Board;
import dev.parlor.solitaire.rules.WinFilter;
import dev.parlor.solitaire.support.Memory;
import java.math.BigInteger;

/**
 * Counts solutions a level at a time. Each canonical board holds the number of ways from the start
 * to it or any of its images, and passes that on along each of its jumps.
 *
 * <p>A count is a few 63-bit digits, least first. Most levels need one, and a level gets another
 * only when the counts before it come near to overflowing.
 */
public final class SolutionCounter {
  private static final int DIGIT_BITS = Long.SIZE - 1;

  /** A board has under 256 jumps into it, each from up to 8 images: a sum grows by 11 bits. */
  private static final long NEARLY_FULL = 1L << (DIGIT_BITS - 11);

  private final Space space;
  private final Memory memory;
  private final Expander expander;

  /** The current level: each board, and then its digits. */
  private long[] rows;

  private int digitCount = 1;

  private SolutionCounter(Board start, WinFilter filter, Effort effort) {
    this.space = new Space(start);
    this.memory = effort.memory();
    this.expander = new Expander(space, filter, effort);
    this.rows = new long[] {start.pegs(), 1};
  }

  public static BigInteger count(Board start, WinFilter filter, Allowance allowance) {
    Effort effort = new Effort("counting the solutions", allowance);
    BigInteger count = new SolutionCounter(start, filter, effort).run();
    effort.report();
    return count;
  }

  private BigInteger run() {
    if (space.finishes() == 0) {
      return BigInteger.ZERO;
    }
    for (int pegs = Long.bitCount(space.start()); pegs > 1; pegs--) {
      advance();
    }
    return sumOfSolved();
  }

  private void advance() {
    int newDigitCount = isNearlyFull() ? digitCount + 1 : digitCount;
    Frontier next = new Frontier(newDigitCount, rows.length / (1 + digitCount), memory);
    expander.expand(
        rows, 1 + digitCount, next, (row, jump, nextRow) -> addCount(row, next, nextRow + 1));
    memory.release(rows);
    rows = next.drain();
    digitCount = newDigitCount;
  }

  private boolean isNearlyFull() {
    for (int top = digitCount; top < rows.length; top += 1 + digitCount) {
      if (rows[top] >= NEARLY_FULL) {
        return true;
      }
    }
    return false;
  }

  /** Adds the count in a row of this level to the digits at {@code sum} in the next. */
  private void addCount(int row, Frontier next, int sum) {
    long carry = 0;
    for (int digit = 0; digit < digitCount || carry != 0; digit++) {
      long total = next.get(sum + digit) + carry + (digit < digitCount ? rows[row + 1 + digit] : 0);
      next.set(sum + digit, total & Long.MAX_VALUE);
      carry = total >>> DIGIT_BITS;
    }
  }

  private BigInteger sumOfSolved() {
    BigInteger sum = BigInteger.ZERO;
    for (int row = 0; row < rows.length; row += 1 + digitCount) {
      if (space.isSolved(rows[row])) {
        for (int digit = 0; digit < digitCount; digit++) {
          sum = sum.add(BigInteger.valueOf(rows[row + 1 + digit]).shiftLeft(digit * DIGIT_BITS));
        }
      }
    }
    return sum;
  }
}
