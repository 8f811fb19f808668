package dev.parlor.life.ash;

import static dev.parlor.life.ash.SoupBoard.ROUND;

import dev.parlor.life.kernel.WordRule;
import dev.parlor.life.object.CellList;
import dev.parlor.life.tree.Leaf;
import org.jspecify.annotations.Nullable;

/**
 * One or more spaceships that fly together, and have the same shape after each round of a
 * {@link SoupBoard}. They are recognized by running them, and so may be of any rule. While nothing
 * is near them they can be left off the board, since their place follows from its age.
 *
 * <p>The tiled engine's {@code Spaceship} cannot serve here: it is one ship of up to 8 by 8 cells,
 * kept in every phase, while this is a larger group that is seen only at the end of a round.
 */
final class Convoy {
  /**
   * The dead cells that keep two groups from affecting each other for a round, if one of them does
   * not spread: the other may come a cell closer in each generation, and two more keep them apart.
   */
  private static final int CLEARANCE = ROUND + 1;

  /** The dead cells around a box that make it worth a look. A glider spreads by two in a round. */
  static final int ISOLATION = CLEARANCE + 2;

  private static final int MAX_SIDE = Long.SIZE - 2 * ISOLATION;

  /** Its rows, with {@link SoupBoard#ROUND} dead cells on every side. */
  private final long[] rows;

  // Where bit 0 of the first row would have been in round 0.
  private final int left;
  private final int top;

  // How far it moves in a round.
  private final int dx;
  private final int dy;

  /** The box of the cells that are alive at any time of a round, within {@link #rows}. */
  private final long spread;

  private Convoy(long[] rows, int left, int top, int dx, int dy, long spread) {
    this.rows = rows;
    this.left = left;
    this.top = top;
    this.dx = dx;
    this.dy = dy;
    this.spread = spread;
  }

  /** Returns the convoy that the cells of a box are, or null if they are none or not alone. */
  static @Nullable Convoy in(long box, BitStrips cells, int round, WordRule rule) {
    if (Math.max(Box.width(box), Box.height(box)) > MAX_SIDE || !isAlone(box, cells)) {
      return null;
    }
    int left = Box.left(box) - ROUND;
    int top = Box.top(box) - ROUND;
    long[] rows = new long[Box.height(box) + 2 * ROUND];
    for (int y = ROUND; y < rows.length - ROUND; y++) {
      rows[y] =
          cells.columns(left, top + y, top + y + 1) & Leaf.columns(ROUND, ROUND + Box.width(box));
    }
    long[] later = rows.clone();
    long[] spread = new long[rows.length];
    for (int generation = 0; generation < ROUND; generation++) {
      step(later, spread, rule);
    }
    long before = boundsOf(rows);
    long after = boundsOf(later);
    int dx = Box.left(after) - Box.left(before);
    int dy = Box.top(after) - Box.top(before);
    if ((dx == 0 && dy == 0) || Box.height(after) != Box.height(before)) {
      return null;
    }
    for (int y = Box.top(before); y < Box.bottom(before); y++) {
      if (Long.rotateLeft(rows[y], dx) != later[y + dy]) {
        return null;
      }
    }
    long reach = boundsOf(spread);
    return Box.width(reach) + 2 * CLEARANCE > Long.SIZE
        ? null
        : new Convoy(rows, left - round * dx, top - round * dy, dx, dy, reach);
  }

  private static boolean isAlone(long box, BitStrips cells) {
    long around = Box.grown(box, ISOLATION);
    int x = Box.left(around);
    long inside = Leaf.columns(Box.left(box) - x, Box.right(box) - x);
    long others = cells.columns(x, Box.top(around), Box.top(box))
        | (cells.columns(x, Box.top(box), Box.bottom(box)) & ~inside)
        | cells.columns(x, Box.bottom(box), Box.bottom(around));
    return (others & Leaf.columns(0, Box.width(around))) == 0;
  }

  /** Adds some rows to {@code spread}, and runs them for a generation in place. */
  private static void step(long[] rows, long[] spread, WordRule rule) {
    long above = 0;
    for (int y = 0; y < rows.length; y++) {
      long row = rows[y];
      long below = y + 1 < rows.length ? rows[y + 1] : 0;
      spread[y] |= row;
      rows[y] = (above | row | below) == 0 ? 0 : rule.nextRow(above, row, below);
      above = row;
    }
  }

  /** Returns the box of the live cells of some rows, which has no height if there are none. */
  private static long boundsOf(long[] rows) {
    long columns = 0;
    long liveRows = 0;
    for (int y = 0; y < rows.length; y++) {
      columns |= rows[y];
      liveRows |= rows[y] == 0 ? 0 : 1L << y;
    }
    return columns == 0 ? 0 : Box.around(0, 0, columns, liveRows);
  }

  /** Returns whether the two may come within reach of each other, from a round on. */
  boolean mayMeet(Convoy other, int round) {
    // A box holds its cells for a whole round, so time is counted in rounds here.
    return trajectory().timesNear(other.trajectory()).overlaps(round, Double.POSITIVE_INFINITY);
  }

  private Trajectory trajectory() {
    return new Trajectory(
        new Trajectory.Span(left + Box.left(spread), left + Box.right(spread) - 1, dx),
        new Trajectory.Span(top + Box.top(spread), top + Box.bottom(spread) - 1, dy));
  }

  /** Returns whether a live cell, all of which lie in {@code extent}, may affect it in a round. */
  boolean isNear(BitStrips cells, long extent, int round) {
    int x = left + round * dx + Box.left(spread) - CLEARANCE;
    int y = top + round * dy + Box.top(spread) - CLEARANCE;
    int width = Box.width(spread) + 2 * CLEARANCE;
    int height = Box.height(spread) + 2 * CLEARANCE;
    if (x >= Box.right(extent)
        || y >= Box.bottom(extent)
        || x + width <= Box.left(extent)
        || y + height <= Box.top(extent)) {
      return false;
    }
    cells.include(x, x);
    return (cells.columns(x, y, y + height) & Leaf.columns(0, width)) != 0;
  }

  /** Takes it off the board or puts it on, where it is in a round. Returns a box around it. */
  long flipOn(BitStrips cells, int round) {
    int x = left + round * dx;
    int y = top + round * dy;
    cells.include(x, x);
    for (int row = ROUND; row < rows.length - ROUND; row++) {
      cells.flip(x, y + row, rows[row]);
    }
    return spread + Box.of(x, y, x, y);
  }

  /** Returns its cells in a round, counted from the center of the board. */
  CellList cells(int round) {
    int center = BitStrips.SIDE / 2;
    return CellList.ofStrips(
        rows, rows.length, left + round * dx - center, top + round * dy - center);
  }
}
