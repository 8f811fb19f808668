package dev.parlor.empire.model;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.internal.Limits;
import dev.parlor.empire.Square;
import java.util.Arrays;

/** The extent of a map, whose outermost ring of squares is its edge. */
public record Size(int rows, int columns) {
  /** The fewest rows or columns that leave a square inside the edge. */
  public static final int MIN_SIDE = 3;

  public Size {
    Limits.checkAtMost("the row count", rows, Squares.STRIDE);
    Limits.checkAtMost("the column count", columns, Squares.STRIDE);
  }

  /** Returns the length of an array that squares index. */
  public int span() {
    return rows * Squares.STRIDE;
  }

  public int area() {
    return rows * columns;
  }

  public boolean contains(Square square) {
    return square.row() < rows && square.column() < columns;
  }

  /** Returns the int of a square that a user passed. */
  public int check(Square square) {
    checkArgument(contains(square), "%s is off the map of %s", square, this);
    return Squares.of(square);
  }

  /** Returns whether a square is on the map and off its edge. */
  public boolean isInside(int square) {
    int row = Squares.row(square);
    int column = Squares.column(square);
    return row > 0 && row < rows - 1 && column > 0 && column < columns - 1;
  }

  /** Returns every square in reading order. */
  public int[] squares() {
    int[] squares = new int[area()];
    Arrays.setAll(squares, index -> Squares.at(index / columns, index % columns));
    return squares;
  }

  @Override
  public String toString() {
    return rows + " by " + columns;
  }
}
