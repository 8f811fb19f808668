package dev.parlor.dots.board;

import com.google.common.primitives.ImmutableIntArray;
import java.util.BitSet;

/**
 * The boxes that the player to move can take, and the one choice that they leave.
 *
 * <p>Taking a box costs nothing but the duty to move afterwards. So a player either takes them all
 * and moves, or takes all but a handout and makes the opponent move: the double-deal. The smallest
 * handout is two boxes at the end of a chain, or failing that four in a row from an opened loop.
 * Either way the same board is left, and only the player who must move on it differs.
 */
public final class Captures {
  public static final int CHAIN_HANDOUT = 2;
  public static final int LOOP_HANDOUT = 4;

  private static final int NO_LINE = -1;

  /** The boxes to leave until last, and the line that hands them over. */
  private record Handout(BitSet boxes, int line) {}

  private final Board rest;
  private final Handout handout;
  private final ImmutableIntArray freeLines;
  private final ImmutableIntArray handoutLines;
  private int boxCount;

  public Captures(Board board) {
    Board stripped = board.copy();
    takeAll(stripped, new BitSet());
    handout = findHandout(board, stripped);
    rest = board.copy();
    freeLines = takeAll(rest, handout.boxes());
    handoutLines = takeAll(rest, new BitSet());
    for (int box = 0; box < board.grid().boxCount(); box++) {
      boxCount += board.freeSides(box) > 0 && rest.freeSides(box) == 0 ? 1 : 0;
    }
  }

  /** Returns the board once everything is taken. */
  public Board rest() {
    return rest;
  }

  /** Returns how many boxes can be taken, with the handout. */
  public int boxCount() {
    return boxCount;
  }

  /** Returns how many boxes a double-deal gives up, or 0 if none is possible. */
  public int handoutSize() {
    return handout.boxes().cardinality();
  }

  /** Returns the captures that are right whatever follows, in order. */
  public ImmutableIntArray freeLines() {
    return freeLines;
  }

  /** Returns the captures that take the handout, after the free ones. */
  public ImmutableIntArray handoutLines() {
    return handoutLines;
  }

  /** Returns the line that declines the handout, after the free captures. */
  public int decliningLine() {
    return handout.line();
  }

  private static ImmutableIntArray takeAll(Board board, BitSet spared) {
    ImmutableIntArray.Builder lines = ImmutableIntArray.builder();
    for (int first = 0; first < board.grid().boxCount(); first++) {
      for (int box = first; board.freeSides(box) == 1 && !spared.get(box); ) {
        int line = board.freeLineOf(box, NO_LINE);
        board.draw(line);
        lines.add(line);
        box = board.grid().across(box, line);
      }
    }
    return lines.build();
  }

  /**
   * The boxes that fall form trees. A line between a tree and what stays is the end of a chain; a
   * line within a tree is the middle of a row of four if both its boxes have other neighbors.
   */
  private static Handout findHandout(Board board, Board stripped) {
    Grid grid = board.grid();
    int middle = NO_LINE;
    for (int line = 0; line < grid.lineCount(); line++) {
      if (board.isFree(line) && !stripped.isFree(line)) {
        int before = grid.boxBefore(line);
        int after = grid.boxAfter(line);
        if (stripped.freeSides(before) > 0 || stripped.freeSides(after) > 0) {
          int last = stripped.freeSides(before) > 0 ? after : before;
          if (board.freeSides(last) > 1) {
            return handout(board, line, last);
          }
        } else if (board.freeSides(before) > 1 && board.freeSides(after) > 1) {
          middle = line;
        }
      }
    }
    return middle == NO_LINE
        ? handout(board, NO_LINE)
        : handout(board, middle, grid.boxBefore(middle), grid.boxAfter(middle));
  }

  /** Returns the handout of each box beside the line together with one neighbor. */
  private static Handout handout(Board board, int line, int... beside) {
    BitSet boxes = new BitSet();
    for (int box : beside) {
      boxes.set(box);
      boxes.set(board.grid().across(box, board.freeLineOf(box, line)));
    }
    return new Handout(boxes, line);
  }
}
