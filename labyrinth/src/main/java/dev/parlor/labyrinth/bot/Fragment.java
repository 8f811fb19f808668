package dev.parlor.labyrinth.bot;

import dev.parlor.labyrinth.Direction;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A piece of map whose squares are placed relative to one another, but not within the labyrinth.
 * Immutable, but for the survey that it keeps.
 *
 * <p>A cell records only its right and lower sides, so the array has a margin above and to the left
 * of the box, for the sides that face that way.
 */
final class Fragment {
  static final Fragment BLANK = new Fragment(Box.around(0, 0));

  private final Box box;
  private final long[] cells;
  private @Nullable Survey survey;

  private Fragment(Box box) {
    this(box, new long[(box.height() + 1) * (box.width() + 1)]);
  }

  private Fragment(Box box, long[] cells) {
    this.box = box;
    this.cells = cells;
  }

  /** Returns the bounds of the squares that are known to exist. */
  Box box() {
    return box;
  }

  long cell(int row, int column) {
    boolean held = row >= box.top() - 1
        && row <= box.bottom()
        && column >= box.left() - 1
        && column <= box.right();
    return held ? cells[index(row, column)] : Cell.BLANK;
  }

  Side side(int row, int column, Direction direction) {
    return Cell.side(
        cell(ownerRow(row, direction), ownerColumn(column, direction)), field(direction));
  }

  Survey survey(Odds odds) {
    if (survey == null) {
      survey = new Survey(this, odds);
    }
    return survey;
  }

  /** Returns this with one cell of its box or its margin replaced. */
  Fragment with(int row, int column, long cell) {
    if (cell == cell(row, column)) {
      return this;
    }
    long[] changed = cells.clone();
    changed[index(row, column)] = cell;
    return new Fragment(box, changed);
  }

  /** Returns this with a side set. An open side shows that a square exists beyond it. */
  Fragment withSide(int row, int column, Direction direction, Side side) {
    Fragment grown = side.isOpen()
        ? including(row + direction.rowStep(), column + direction.columnStep())
        : this;
    int ownerRow = ownerRow(row, direction);
    int ownerColumn = ownerColumn(column, direction);
    return grown.with(
        ownerRow, ownerColumn, Cell.withSide(cell(ownerRow, ownerColumn), field(direction), side));
  }

  Fragment withEach(LongUnaryOperator change) {
    long[] changed = new long[cells.length];
    for (int index = 0; index < cells.length; index++) {
      changed[index] = change.applyAsLong(cells[index]);
    }
    return new Fragment(box, changed);
  }

  /** Returns the same piece in other coordinates. */
  Fragment shifted(int rows, int columns) {
    return new Fragment(box.shifted(rows, columns), cells);
  }

  /** Returns this laid over an older fragment that has the same coordinates and no clash. */
  Fragment over(Fragment older) {
    Fragment joined = new Fragment(box.union(older.box));
    older.copyInto(joined);
    for (int row = box.top() - 1; row <= box.bottom(); row++) {
      for (int column = box.left() - 1; column <= box.right(); column++) {
        int index = joined.index(row, column);
        joined.cells[index] = Cell.join(cells[index(row, column)], joined.cells[index]);
      }
    }
    return joined;
  }

  private Fragment including(int row, int column) {
    if (box.contains(row, column)) {
      return this;
    }
    Fragment grown = new Fragment(box.union(Box.around(row, column)));
    copyInto(grown);
    return grown;
  }

  private void copyInto(Fragment larger) {
    int margin = box.left() - 1;
    for (int row = box.top() - 1; row <= box.bottom(); row++) {
      System.arraycopy(
          cells, index(row, margin), larger.cells, larger.index(row, margin), box.width() + 1);
    }
  }

  private int index(int row, int column) {
    return (row - box.top() + 1) * (box.width() + 1) + column - box.left() + 1;
  }

  private static int ownerRow(int row, Direction direction) {
    return direction == Direction.UP ? row - 1 : row;
  }

  private static int ownerColumn(int column, Direction direction) {
    return direction == Direction.LEFT ? column - 1 : column;
  }

  private static Cell.Field field(Direction direction) {
    return direction.rowStep() == 0 ? Cell.RIGHT : Cell.BELOW;
  }
}
