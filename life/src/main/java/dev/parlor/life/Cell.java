package dev.parlor.life;

/**
 * The place of a cell.
 *
 * @param x the column, growing to the right
 * @param y the row, growing downward
 */
public record Cell(long x, long y) {
  /** {@return the place as {@code (x, y)}} */
  @Override
  public String toString() {
    return "(" + x + ", " + y + ")";
  }
}
