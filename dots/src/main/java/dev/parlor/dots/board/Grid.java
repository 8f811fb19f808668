package dev.parlor.dots.board;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.internal.Limits;

/**
 * The geometry of a board. Lines and boxes are indexed from 0 in reading order, so a line's index
 * is one less than its number. A band is a row of horizontal lines and the vertical ones below it.
 */
public record Grid(int rows, int columns) {
  public static final int MAX_SIZE = 32;
  public static final int MAX_BOXES = MAX_SIZE * MAX_SIZE;

  /** What lies beyond a line on the border, in place of a box. */
  public static final int OUTSIDE = -1;

  /** A box's sides are 0 to 3: top, left, right and bottom. */
  public static final int SIDES = 4;

  public Grid {
    checkArgument(
        rows >= 1 && columns >= 1,
        "a board needs at least 1 x 1 boxes, not %s x %s",
        rows,
        columns);
    Limits.checkAtMost("the row count", rows, MAX_SIZE);
    Limits.checkAtMost("the column count", columns, MAX_SIZE);
  }

  public int boxCount() {
    return rows * columns;
  }

  public int lineCount() {
    return rows * band() + columns;
  }

  public int box(int row, int column) {
    return row * columns + column;
  }

  /** Returns the line that runs right from a dot. */
  public int horizontal(int row, int column) {
    return row * band() + column;
  }

  /** Returns the line that runs down from a dot. */
  public int vertical(int row, int column) {
    return row * band() + columns + column;
  }

  public boolean isHorizontal(int line) {
    return line % band() < columns;
  }

  /** Returns the row of the dot at a line's top or left end. */
  public int rowOf(int line) {
    return line / band();
  }

  /** Returns the column of the dot at a line's top or left end. */
  public int columnOf(int line) {
    return line % band() - (isHorizontal(line) ? 0 : columns);
  }

  public int side(int box, int side) {
    int top = horizontal(box / columns, box % columns);
    return switch (side) {
      case 0 -> top;
      case 1 -> top + columns;
      case 2 -> top + columns + 1;
      default -> top + band();
    };
  }

  /** Returns the box above or to the left of a line, or {@link #OUTSIDE}. */
  public int boxBefore(int line) {
    return isHorizontal(line)
        ? boxOrOutside(rowOf(line) - 1, columnOf(line))
        : boxOrOutside(rowOf(line), columnOf(line) - 1);
  }

  /** Returns the box below or to the right of a line, or {@link #OUTSIDE}. */
  public int boxAfter(int line) {
    return boxOrOutside(rowOf(line), columnOf(line));
  }

  /** Returns the box across one of a box's lines, or {@link #OUTSIDE}. */
  public int across(int box, int line) {
    int after = boxAfter(line);
    return after == box ? boxBefore(line) : after;
  }

  private int boxOrOutside(int row, int column) {
    return row < 0 || row == rows || column < 0 || column == columns ? OUTSIDE : box(row, column);
  }

  private int band() {
    return 2 * columns + 1;
  }

  @Override
  public String toString() {
    return rows + " x " + columns;
  }
}
