package dev.parlor.dots;

/**
 * Where a line lies: the dot at its top or left end, and the way it runs from there. Dots count
 * from 0, so a box's top and left sides have the box's own row and column.
 *
 * @param row the dot's row, from the top
 * @param column the dot's column, from the left
 * @param isHorizontal whether the line runs right, rather than down
 */
public record Place(int row, int column, boolean isHorizontal) {
  /**
   * {@return the place of the line that runs right from a dot}
   *
   * @param row the dot's row, from 0
   * @param column the dot's column, from 0
   */
  public static Place horizontal(int row, int column) {
    return new Place(row, column, true);
  }

  /**
   * {@return the place of the line that runs down from a dot}
   *
   * @param row the dot's row, from 0
   * @param column the dot's column, from 0
   */
  public static Place vertical(int row, int column) {
    return new Place(row, column, false);
  }
}
