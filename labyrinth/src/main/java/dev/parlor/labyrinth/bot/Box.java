package dev.parlor.labyrinth.bot;

import dev.parlor.labyrinth.Direction;

/** A rectangle of squares, with all four bounds included. */
record Box(int top, int left, int bottom, int right) {
  static Box around(int row, int column) {
    return new Box(row, column, row, column);
  }

  int height() {
    return bottom - top + 1;
  }

  int width() {
    return right - left + 1;
  }

  boolean contains(int row, int column) {
    return row >= top && row <= bottom && column >= left && column <= right;
  }

  /** Returns whether a square lies on or beyond one of the four borders. */
  boolean endsAt(Spot spot, Direction direction) {
    return switch (direction) {
      case UP -> spot.row() <= top;
      case RIGHT -> spot.column() >= right;
      case DOWN -> spot.row() >= bottom;
      case LEFT -> spot.column() <= left;
    };
  }

  Box shifted(int rows, int columns) {
    return new Box(top + rows, left + columns, bottom + rows, right + columns);
  }

  Box union(Box other) {
    return new Box(
        Math.min(top, other.top),
        Math.min(left, other.left),
        Math.max(bottom, other.bottom),
        Math.max(right, other.right));
  }
}
