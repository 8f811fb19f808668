package dev.parlor.dots.search;

import org.jspecify.annotations.Nullable;

/**
 * A line of play in a graph: the margin of the player to move, the move that makes it, and the plan
 * of whoever moves next, if that is known.
 */
record Plan(int margin, int move, @Nullable Plan next) {
  /** The move of a plan that only has a margin. */
  static final int NO_MOVE = -1;

  static Plan endingWith(int margin) {
    return new Plan(margin, NO_MOVE, null);
  }
}
