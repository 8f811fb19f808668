package dev.parlor.life;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.LimitExceededException;

/**
 * A rectangle of cells, within {@link #LIMIT} of the origin.
 *
 * @param x the leftmost column
 * @param y the top row
 * @param width the number of columns, which may be 0
 * @param height the number of rows, which may be 0
 */
public record Region(long x, long y, long width, long height) {
  /** The greatest coordinate, 2^61. The least is its negative. */
  public static final long LIMIT = 1L << 61;

  /**
   * Checks the rectangle.
   *
   * @param x the leftmost column
   * @param y the top row
   * @param width the number of columns
   * @param height the number of rows
   * @throws IllegalArgumentException if the width or height is negative
   * @throws LimitExceededException if it reaches past the limit
   */
  public Region {
    checkArgument(width >= 0 && height >= 0, "a region cannot be %s by %s", width, height);
    if (!fits(x, width) || !fits(y, height)) {
      throw new LimitExceededException(
          describe(x, y, width, height) + " reaches past the coordinate limit of 2^61");
    }
  }

  private static boolean fits(long start, long length) {
    return start >= -LIMIT && start <= LIMIT && length <= LIMIT - start + 1;
  }

  /** {@return the first column to the right of this region} */
  public long endX() {
    return x + width;
  }

  /** {@return the first row below this region} */
  public long endY() {
    return y + height;
  }

  /** {@return whether it has no cells} */
  public boolean isEmpty() {
    return width == 0 || height == 0;
  }

  /**
   * {@return whether a cell is inside}
   *
   * @param cellX the cell's column
   * @param cellY the cell's row
   */
  public boolean contains(long cellX, long cellY) {
    return cellX >= x && cellX < endX() && cellY >= y && cellY < endY();
  }

  /**
   * {@return whether every cell of another region is inside}
   *
   * @param other the region, which is inside any if it is empty
   */
  public boolean contains(Region other) {
    return other.isEmpty()
        || (contains(other.x, other.y) && contains(other.endX() - 1, other.endY() - 1));
  }

  /** {@return the region as {@code 3 x 2 at (0, 0)}} */
  @Override
  public String toString() {
    return describe(x, y, width, height);
  }

  private static String describe(long x, long y, long width, long height) {
    return width + " x " + height + " at " + new Cell(x, y);
  }
}
