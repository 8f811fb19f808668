package dev.parlor.labyrinth.bot;

import dev.parlor.labyrinth.Direction;

/** A square of a sketch: one of its fragments, and a place in that fragment's own coordinates. */
record Spot(int fragment, int row, int column) {
  Spot next(Direction direction) {
    return new Spot(fragment, row + direction.rowStep(), column + direction.columnStep());
  }
}
