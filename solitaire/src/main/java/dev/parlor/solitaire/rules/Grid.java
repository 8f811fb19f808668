package dev.parlor.solitaire.rules;

import java.util.List;

/** Which holes are neighbors, and so in which directions a peg jumps. */
public enum Grid {
  SQUARE,

  /** Every row starts at the first column, so that the third direction is a diagonal. */
  TRIANGULAR;

  /** An offset from one hole to another. */
  record Step(int columns, int rows) {}

  /** Returns the offsets of a hole's neighbors, in reading order. */
  List<Step> steps() {
    Step up = new Step(0, -1);
    Step left = new Step(-1, 0);
    Step right = new Step(1, 0);
    Step down = new Step(0, 1);
    return this == SQUARE
        ? List.of(up, left, right, down)
        : List.of(new Step(-1, -1), up, left, right, down, new Step(1, 1));
  }
}
