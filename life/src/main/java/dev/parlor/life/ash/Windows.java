package dev.parlor.life.ash;

import static dev.parlor.life.ash.SoupBoard.ROUND;

import dev.parlor.life.tree.Leaf;

/**
 * Chooses the windows of a round: few and short rectangles that cover all the cells that may
 * change. A window is computed in one word a row, with a margin of a cell for each generation on
 * every side. So it costs the same at any width up to {@link #WIDTH}. Windows may overlap.
 */
final class Windows {
  static final int WIDTH = Long.SIZE - 2 * ROUND;

  /** The bits of a row that are not margin. */
  private static final long OWN_COLUMNS = Leaf.columns(ROUND, ROUND + WIDTH);

  /** A window's changed rows must fit the bits of a word. */
  static final int MAX_HEIGHT = Long.SIZE;

  /**
   * Boxes share a window if they have this many rows in common. With fewer, the one box around
   * their next changes would cost more than the margins that sharing saves.
   */
  private static final int LEAST_OVERLAP = 8;

  private Windows() {}

  /** Returns a window's own bits in the strip of column x, where its margin starts. */
  static long ownBitsInWest(int x) {
    return OWN_COLUMNS << x;
  }

  /** Returns the rest of them, which lie in the next strip. */
  static long ownBitsInEast(int x) {
    return Long.rotateLeft(OWN_COLUMNS, x) ^ ownBitsInWest(x);
  }

  /** Empties a list of the boxes that changed in the last round into a list of windows. */
  static void cover(BoxList changed, BoxList windows) {
    windows.clear();
    for (int index = 0; index < changed.size(); index++) {
      changed.set(index, Box.grown(changed.get(index), ROUND));
    }
    while (changed.size() > 0) {
      coverLeftmost(changed, windows);
    }
  }

  /** Starts a window at the leftmost box, and adds each box that it can take for little. */
  private static void coverLeftmost(BoxList due, BoxList windows) {
    long first = due.removeLeftmost();
    int left = Box.left(first);
    int right = left + WIDTH;
    int top = Box.top(first);
    int bottom = Box.bottom(first);
    keepRest(first, right, due);
    for (int index = due.size() - 1; index >= 0; index--) {
      long box = due.get(index);
      // Part of a box is worth taking only if the box needs two windows anyway.
      boolean fits = Box.right(box) <= right || (Box.left(box) < right && Box.width(box) > WIDTH);
      if (fits
          && Box.top(box) + LEAST_OVERLAP <= bottom
          && top + LEAST_OVERLAP <= Box.bottom(box)) {
        top = Math.min(top, Box.top(box));
        bottom = Math.max(bottom, Box.bottom(box));
        due.remove(index);
        keepRest(box, right, due);
      }
    }
    for (; top < bottom; top += MAX_HEIGHT) {
      windows.add(Box.of(left, top, right, Math.min(bottom, top + MAX_HEIGHT)));
    }
  }

  /** Adds the part of a box from a column on, if there is any. */
  private static void keepRest(long box, int column, BoxList due) {
    if (Box.right(box) > column) {
      due.add(Box.of(column, Box.top(box), Box.right(box), Box.bottom(box)));
    }
  }
}
