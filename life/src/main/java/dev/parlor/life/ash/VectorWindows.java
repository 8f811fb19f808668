package dev.parlor.life.ash;

import static dev.parlor.life.ash.BitStrips.STRIDE;
import static dev.parlor.life.ash.SoupBoard.ROUND;
import static dev.parlor.life.kernel.VectorKernel.SPECIES;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.OR;
import static jdk.incubator.vector.VectorOperators.XOR;

import dev.parlor.life.kernel.NotOnAndroid;
import dev.parlor.life.kernel.VectorKernel;
import dev.parlor.life.kernel.WordRule;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import jdk.incubator.vector.LongVector;

/**
 * The batch that uses the Vector API. A vector holds consecutive rows, as a board's strips do, so
 * copying takes vector instructions too. No vector crosses a call, since one that the JIT does not
 * inline would put it on the heap.
 */
@NotOnAndroid
final class VectorWindows implements WindowBatch {
  /** Is loaded by reflection, since this class cannot be linked without the Vector API. */
  public static final class Factory implements WindowBatch.Factory {
    @Override
    public WindowBatch create(WordRule rule) {
      return new VectorWindows(new VectorKernel(rule));
    }
  }

  private static final int LENGTH = SPECIES.length();
  private static final long[] ROW_BITS =
      LongStream.range(0, Windows.MAX_HEIGHT).map(y -> 1L << y).toArray();

  /** From index {@code MAX_HEIGHT - n} on, n rows of ones and then zeros. */
  private static final long[] ROW_MASKS = LongStream.range(0, Windows.MAX_HEIGHT + LENGTH)
      .map(y -> y < Windows.MAX_HEIGHT ? -1L : 0)
      .toArray();

  private final VectorKernel kernel;
  private long[] words = new long[0];

  private VectorWindows(VectorKernel kernel) {
    this.kernel = kernel;
  }

  @Override
  public int advance(List<SoupBoard> boards) {
    int rows = 0;
    for (int i = 0; i < boards.size(); i++) {
      SoupBoard board = boards.get(i);
      BoxList windows = board.beginRound();
      for (int j = 0; j < windows.size(); j++) {
        rows += gather(board.cells, windows.get(j), rows);
      }
    }
    for (int done = 0; done < ROUND; done++) {
      kernel.step(words, rows - 2 * done, 1);
    }
    for (int i = 0, start = 0; i < boards.size(); i++) {
      SoupBoard board = boards.get(i);
      BoxList windows = board.windows();
      for (int j = 0; j < windows.size(); j++) {
        start += scatter(board, windows.get(j), start) + 2 * ROUND;
      }
    }
    return rows;
  }

  /** Copies a window with its margins, and a few rows too many. Returns the number that count. */
  private int gather(BitStrips cells, long window, int start) {
    int x = Box.left(window) - ROUND;
    int at = cells.indexOf(x, Box.top(window) - ROUND);
    int rows = Box.height(window) + 2 * ROUND;
    if (start + rows + LENGTH > words.length) {
      words = Arrays.copyOf(words, 2 * (start + rows));
    }
    long[] strips = cells.words();
    long[] into = words;
    for (int i = 0; i < rows; i += LENGTH) {
      LongVector fromEast = LongVector.fromArray(SPECIES, strips, at + i + STRIDE);
      // Doubling is the first of 64 - x shifts, since no one shift can move by 64.
      LongVector.fromArray(SPECIES, strips, at + i)
          .lanewise(LSHR, x)
          .or(fromEast.add(fromEast).lanewise(LSHL, ~x))
          .intoArray(into, start + i);
    }
    return rows;
  }

  /** Writes a window back, and returns the number of rows. */
  private int scatter(SoupBoard board, long window, int start) {
    int x = Box.left(window) - ROUND;
    int at = board.cells.indexOf(x, Box.top(window));
    int rows = Box.height(window);
    long[] strips = board.cells.words();
    long[] from = words;
    long inWest = Windows.ownBitsInWest(x);
    long inEast = Windows.ownBitsInEast(x);
    LongVector changedColumns = LongVector.zero(SPECIES);
    LongVector changedRows = changedColumns;
    for (int i = 0; i < rows; i += LENGTH) {
      LongVector next = LongVector.fromArray(SPECIES, from, start + i);
      LongVector inside = LongVector.fromArray(SPECIES, ROW_MASKS, Windows.MAX_HEIGHT - rows + i);
      LongVector oldWest = LongVector.fromArray(SPECIES, strips, at + i);
      LongVector oldEast = LongVector.fromArray(SPECIES, strips, at + i + STRIDE);
      LongVector westFlips =
          next.lanewise(LSHL, x).lanewise(XOR, oldWest).and(inWest).and(inside);
      LongVector eastFlips =
          next.lanewise(LSHR, -x).lanewise(XOR, oldEast).and(inEast).and(inside);
      oldWest.lanewise(XOR, westFlips).intoArray(strips, at + i);
      oldEast.lanewise(XOR, eastFlips).intoArray(strips, at + i + STRIDE);
      LongVector flips = westFlips.or(eastFlips);
      changedColumns = changedColumns.or(flips);
      LongVector isChanged = flips.or(flips.neg()).lanewise(ASHR, Long.SIZE - 1);
      changedRows = changedRows.or(isChanged.and(LongVector.fromArray(SPECIES, ROW_BITS, i)));
    }
    board.noteChanges(
        window, Long.rotateRight(changedColumns.reduceLanes(OR), x), changedRows.reduceLanes(OR));
    return rows;
  }
}
