package dev.parlor.dots.rules;

import static dev.parlor.dots.rules.Sheet.NONE;

import dev.parlor.dots.board.Grid;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Bounds how many lines closed two boxes at once. Such boxes are neighbors with one owner, and no
 * box is closed twice, so the bound is the largest matching among them. Neighbors differ in color
 * on a checkerboard, which lets augmenting paths find it.
 */
final class BoxPairs {
  private final Sheet sheet;

  /** For each light box, the dark one that it is paired with. */
  private final int[] partners;

  private BoxPairs(Sheet sheet) {
    this.sheet = sheet;
    partners = new int[sheet.grid().boxCount()];
    Arrays.fill(partners, NONE);
  }

  static int most(Sheet sheet) {
    BoxPairs pairs = new BoxPairs(sheet);
    int columns = sheet.grid().columns();
    int count = 0;
    for (int box = 0; box < sheet.grid().boxCount(); box++) {
      boolean dark = (box / columns + box % columns) % 2 == 0;
      if (dark && sheet.owner(box) != NONE && pairs.pair(box, new BitSet())) {
        count++;
      }
    }
    return count;
  }

  /** Finds a dark box a partner, if need be by finding that partner's present one another. */
  private boolean pair(int box, BitSet tried) {
    Grid grid = sheet.grid();
    for (int side = 0; side < Grid.SIDES; side++) {
      int other = grid.across(box, grid.side(box, side));
      if (other != Grid.OUTSIDE && sheet.owner(other) == sheet.owner(box) && !tried.get(other)) {
        tried.set(other);
        if (partners[other] == NONE || pair(partners[other], tried)) {
          partners[other] = box;
          return true;
        }
      }
    }
    return false;
  }
}
