package dev.parlor.labyrinth;

import java.util.Locale;

/** One of the four ways to step, shoot, build or break. */
public enum Direction {
  /** Toward the top row: keypad 8. */
  UP(-1, 0),
  /** Toward the last column: keypad 6. */
  RIGHT(0, 1),
  /** Toward the bottom row: keypad 2. */
  DOWN(1, 0),
  /** Toward the first column: keypad 4. */
  LEFT(0, -1);

  private final int rowStep;
  private final int columnStep;

  Direction(int rowStep, int columnStep) {
    this.rowStep = rowStep;
    this.columnStep = columnStep;
  }

  /** {@return what a step this way adds to the row: -1, 0 or 1} */
  public int rowStep() {
    return rowStep;
  }

  /** {@return what a step this way adds to the column: -1, 0 or 1} */
  public int columnStep() {
    return columnStep;
  }

  /** {@return the way back} */
  public Direction opposite() {
    return switch (this) {
      case UP -> DOWN;
      case RIGHT -> LEFT;
      case DOWN -> UP;
      case LEFT -> RIGHT;
    };
  }

  /** {@return the word used in actions, such as {@code up}} */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
