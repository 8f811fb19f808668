package dev.parlor.labyrinth;

/**
 * A place on the host's map. Players are never told one. The field around a labyrinth of size n
 * takes rows and columns 0 and n + 1.
 *
 * @param row the row, from 1 at the top
 * @param column the column, from 1 at the left
 */
public record Square(int row, int column) {
  /**
   * {@return the square at a row and column}
   *
   * @param row from 1 at the top
   * @param column from 1 at the left
   */
  public static Square of(int row, int column) {
    return new Square(row, column);
  }

  /** {@return the row and the column, such as {@code (2,3)}} */
  @Override
  public String toString() {
    return "(" + row + "," + column + ")";
  }
}
