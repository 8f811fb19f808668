package dev.parlor.empire.model;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import dev.parlor.empire.Direction;
import dev.parlor.empire.Square;
import java.util.function.IntPredicate;

/**
 * Arithmetic on squares held as ints. The int is the four-digit coordinate on every size of map, so
 * a step is one addition, and the int indexes arrays directly.
 */
public final class Squares {
  /** The distance between the ints of two rows, and so the most rows or columns of a map. */
  public static final int STRIDE = 100;

  /** Stands for no square. */
  public static final int NONE = -1;

  public static final ImmutableList<Direction> DIRECTIONS =
      ImmutableList.copyOf(Direction.values());

  /** The number of squares around a square. */
  public static final int AROUND = 8;

  private static final int[] OFFSETS =
      DIRECTIONS.stream().mapToInt(way -> step(0, way)).toArray();

  private Squares() {}

  public static int at(int row, int column) {
    return row * STRIDE + column;
  }

  public static int of(Square square) {
    return at(square.row(), square.column());
  }

  public static Square toSquare(int square) {
    return Square.of(row(square), column(square));
  }

  public static int row(int square) {
    return square / STRIDE;
  }

  public static int column(int square) {
    return square % STRIDE;
  }

  /** Returns the next square. The first must not be on the edge. */
  public static int step(int square, Direction direction) {
    return square + at(direction.rowStep(), direction.columnStep());
  }

  /** As {@link #step}, with the direction's index in {@link #DIRECTIONS}, for tight loops. */
  public static int neighbor(int square, int way) {
    return square + OFFSETS[way];
  }

  public static boolean anyAround(int square, IntPredicate test) {
    for (int offset : OFFSETS) {
      if (test.test(square + offset)) {
        return true;
      }
    }
    return false;
  }

  /** As {@link Square#distanceTo}, without making and checking two squares, for tight loops. */
  public static int distance(int from, int to) {
    return Math.max(Math.abs(row(from) - row(to)), Math.abs(column(from) - column(to)));
  }

  /** Returns the way to a different square: diagonal until level with it, then straight. */
  public static Direction toward(int from, int to) {
    int offset = at(Integer.signum(row(to) - row(from)), Integer.signum(column(to) - column(from)));
    return DIRECTIONS.get(Ints.indexOf(OFFSETS, offset));
  }
}
