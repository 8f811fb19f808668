package dev.parlor.life.ash;

import static dev.parlor.life.ash.BitStrips.STRIDE;
import static dev.parlor.life.ash.SoupBoard.ROUND;
import static dev.parlor.life.kernel.Kernel.LANES;

import com.google.common.primitives.Ints;
import dev.parlor.life.kernel.Kernel;
import java.util.Arrays;
import java.util.List;

/** The batch that needs no JVM flag. It puts each window in the shortest lane of a kernel. */
final class LaneWindows implements WindowBatch {
  private final Kernel kernel;
  private long[] words = new long[0];

  /** The index of the first free word of each lane. */
  private final int[] laneEnds = new int[LANES];

  /** The index of the first word of each window. */
  private int[] starts = new int[LANES];

  LaneWindows(Kernel kernel) {
    this.kernel = kernel;
  }

  @Override
  public int advance(List<SoupBoard> boards) {
    Arrays.setAll(laneEnds, lane -> lane);
    int count = 0;
    for (int i = 0; i < boards.size(); i++) {
      SoupBoard board = boards.get(i);
      BoxList windows = board.beginRound();
      for (int j = 0; j < windows.size(); j++) {
        long window = windows.get(j);
        gather(board.cells, window, reserve(count++, Box.height(window) + 2 * ROUND));
      }
    }
    int rows = Ints.max(laneEnds) / LANES;
    for (int done = 0; done < ROUND; done++) {
      kernel.step(words, rows - 2 * done);
    }
    count = 0;
    for (int i = 0; i < boards.size(); i++) {
      SoupBoard board = boards.get(i);
      BoxList windows = board.windows();
      for (int j = 0; j < windows.size(); j++) {
        scatter(board, windows.get(j), starts[count++]);
      }
    }
    return rows * LANES;
  }

  /** Finds room for the rows of a window, and returns the index of its first word. */
  private int reserve(int number, int rows) {
    int start = laneEnds[0];
    for (int lane = 1; lane < LANES; lane++) {
      start = Math.min(start, laneEnds[lane]);
    }
    int end = start + rows * LANES;
    laneEnds[start % LANES] = end;
    if (end > words.length) {
      words = Arrays.copyOf(words, 2 * end);
    }
    if (number == starts.length) {
      starts = Arrays.copyOf(starts, 2 * number);
    }
    starts[number] = start;
    return start;
  }

  private void gather(BitStrips cells, long window, int start) {
    int x = Box.left(window) - ROUND;
    int from = cells.indexOf(x, Box.top(window) - ROUND);
    int rows = Box.height(window) + 2 * ROUND;
    long[] strips = cells.words();
    long[] lanes = words;
    for (int i = 0; i < rows; i++) {
      lanes[start + i * LANES] = BitStrips.join(strips[from + i], strips[from + i + STRIDE], x);
    }
  }

  /** Writes a window back. Rotated, each of its bits is where it belongs in one of two strips. */
  private void scatter(SoupBoard board, long window, int start) {
    int x = Box.left(window) - ROUND;
    int to = board.cells.indexOf(x, Box.top(window));
    int rows = Box.height(window);
    long[] strips = board.cells.words();
    long[] lanes = words;
    long inWest = Windows.ownBitsInWest(x);
    long inEast = Windows.ownBitsInEast(x);
    long changedColumns = 0;
    long sameRows = -1L;
    for (int i = rows - 1; i >= 0; i--) {
      long row = Long.rotateLeft(lanes[start + i * LANES], x);
      long west = strips[to + i];
      long east = strips[to + i + STRIDE];
      long westFlips = (row ^ west) & inWest;
      long eastFlips = (row ^ east) & inEast;
      strips[to + i] = west ^ westFlips;
      strips[to + i + STRIDE] = east ^ eastFlips;
      changedColumns |= westFlips | eastFlips;
      // Only 0 has 64 leading zeros. A branch would be mispredicted too often.
      sameRows = 2 * sameRows + (Long.numberOfLeadingZeros(westFlips | eastFlips) >>> 6);
    }
    board.noteChanges(window, Long.rotateRight(changedColumns, x), ~sameRows);
  }
}
