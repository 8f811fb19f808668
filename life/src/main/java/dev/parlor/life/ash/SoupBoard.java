package dev.parlor.life.ash;

import dev.parlor.core.internal.MemoryAccount;
import dev.parlor.life.Region;
import dev.parlor.life.kernel.WordRule;
import dev.parlor.life.object.CellList;
import dev.parlor.life.tree.Quadtree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A board on which one small pattern runs until it settles, at a cost that follows its activity
 * alone. The general engines work in fixed tiles, which are larger than most reactions in a soup.
 *
 * <p>A {@link WindowBatch} advances it in rounds of eight generations. A cell can change in a round
 * only if a cell within eight changed in the round before, so the board keeps the boxes that
 * changed and {@link Windows} that float over them. Still lifes and blinkers cost nothing. Neither
 * does a {@link Convoy} in open space, which is lifted off, and put back if anything comes near it.
 */
final class SoupBoard {
  /** The generations in a round. */
  static final int ROUND = 8;

  private static final int CENTER = BitStrips.SIDE / 2;

  /** The cells must stay in this box, so that nothing that is read around them is off the board. */
  private static final long USABLE =
      Box.grown(Box.of(CENTER, CENTER, CENTER, CENTER), CENTER - 192);

  /** A pattern that is larger to begin with, or busier at any time, runs faster in tiles. */
  private static final int MAX_FIRST_SIDE = 256;

  private static final int MAX_BOXES = 128;

  /** Changes that have this many rows between them get a box each. */
  private static final int SPLITTING_GAP = 12;

  final BitStrips cells;

  private final WordRule rule;
  private final BoxList changed = new BoxList();
  private final BoxList windows = new BoxList();
  private final List<Convoy> lifted = new ArrayList<>();

  /** A box around all the cells on the board. */
  private long extent;

  private int round;
  private long signature;

  /** A Bloom filter of the sizes of the boxes that changed two rounds ago. */
  private long earlierSizes;

  SoupBoard(WordRule rule, MemoryAccount memory) {
    this.rule = rule;
    this.cells = new BitStrips(memory);
  }

  static boolean fits(Quadtree pattern) {
    return !pattern.isEmpty() && pattern.longerSide() <= MAX_FIRST_SIDE;
  }

  /** Starts again with a pattern that {@link #fits}. Its center goes to that of the board. */
  void load(Quadtree pattern) {
    cells.clear(extent);
    changed.clear();
    lifted.clear();
    round = 0;
    earlierSizes = 0;
    Region bounds = pattern.bounds().orElseThrow();
    int left = CENTER - (int) bounds.width() / 2;
    int top = CENTER - (int) bounds.height() / 2;
    extent = Box.of(left, top, left + (int) bounds.width(), top + (int) bounds.height());
    changed.add(extent);
    pattern.forEachLeaf((leaf, leafLeft, leafTop) -> {
      int x = left + (int) (leafLeft - bounds.x()) + leaf.firstColumn();
      cells.include(x, x);
      for (int y = leaf.firstRow(); y < leaf.endRow(); y++) {
        cells.flip(x, top + (int) (leafTop - bounds.y()) + y, leaf.row(y) >>> leaf.firstColumn());
      }
    });
  }

  /** Begins a round, and returns the windows to compute. */
  BoxList beginRound() {
    putBackConvoys();
    cells.include(Box.left(extent) - 2 * ROUND, Box.right(extent));
    liftConvoys();
    Windows.cover(changed, windows);
    signature = 0;
    round++;
    return windows;
  }

  BoxList windows() {
    return windows;
  }

  /**
   * Records which rows and columns of a window changed in this round. Bit 0 is the window's first
   * row, and the first column of its margin.
   */
  void noteChanges(long window, long columns, long rows) {
    if (rows == 0) {
      return;
    }
    signature += (columns >>> Long.numberOfTrailingZeros(columns))
        * (rows >>> Long.numberOfTrailingZeros(rows));
    long bridged = bridged(rows);
    do {
      // Adding the lowest bit clears the lowest run of ones.
      long rest = bridged & (bridged + Long.lowestOneBit(bridged));
      noteChange(
          Box.around(Box.left(window) - ROUND, Box.top(window), columns, rows & (bridged ^ rest)));
      bridged = rest;
    } while (bridged != 0);
  }

  /** Returns some rows with the rows after each, so that only a splitting gap parts two runs. */
  private static long bridged(long rows) {
    long bridged = rows;
    for (int reach = 1; reach < SPLITTING_GAP; reach *= 2) {
      bridged |= bridged << Math.min(reach, SPLITTING_GAP - reach);
    }
    return bridged;
  }

  private void noteChange(long box) {
    changed.add(box);
    extent = Box.union(extent, box);
  }

  /**
   * Looks for convoys in the boxes that have the same size as one of the round before. The box of
   * one that is lifted stays among the changed ones, since lifting it is a change too.
   */
  private void liftConvoys() {
    long sizes = 0;
    for (int index = 0; index < changed.size(); index++) {
      long box = changed.get(index);
      long size = 1L << (11 * Box.width(box) + Box.height(box));
      sizes |= size;
      Convoy convoy =
          (size & earlierSizes) == 0 ? null : Convoy.in(withNeighbors(box), cells, round, rule);
      if (convoy != null) {
        lift(convoy);
      }
    }
    earlierSizes = sizes;
  }

  /** Returns a box around one that changed and those close to it, which may be its companions. */
  private long withNeighbors(long box) {
    long all = box;
    for (int index = 0; index < changed.size(); index++) {
      if (Box.overlap(Box.grown(all, Convoy.ISOLATION), changed.get(index))) {
        all = Box.union(all, changed.get(index));
      }
    }
    return all;
  }

  private void lift(Convoy convoy) {
    for (Convoy other : lifted) {
      if (other.mayMeet(convoy, round)) {
        return;
      }
    }
    convoy.flipOn(cells, round);
    if (convoy.isNear(cells, extent, round)) {
      convoy.flipOn(cells, round);
    } else {
      lifted.add(convoy);
    }
  }

  private void putBackConvoys() {
    for (int index = 0; index < lifted.size(); index++) {
      if (lifted.get(index).isNear(cells, extent, round)) {
        noteChange(lifted.remove(index).flipOn(cells, round));
        // It may be near one that has been looked at already.
        index = -1;
      }
    }
  }

  /** Returns whether it can run another round. */
  boolean hasRoom() {
    return Box.union(extent, USABLE) == USABLE && changed.size() <= MAX_BOXES;
  }

  /** Returns whether nothing changed in the last round, apart from the lifted spaceships. */
  boolean isQuiet() {
    return changed.size() == 0;
  }

  /** Returns a hash of the shapes, but not the places, of the changes in the last round. */
  long signature() {
    return signature;
  }

  long age() {
    return (long) round * ROUND;
  }

  /** Returns the number of cells, apart from the lifted spaceships. */
  int cellCount() {
    return cells.count(extent);
  }

  /** Returns the area in which the cells on the board lie. */
  int area() {
    return Box.width(extent) * Box.height(extent);
  }

  /** Copies all the cells. The result lists them when it is asked, counted from the center. */
  Supplier<CellList> copyOfCells() {
    Supplier<CellList> onBoard = cells.copy(extent);
    List<Convoy> convoys = List.copyOf(lifted);
    int now = round;
    return () -> {
      List<CellList> parts = new ArrayList<>();
      parts.add(onBoard.get());
      convoys.forEach(convoy -> parts.add(convoy.cells(now)));
      return CellList.concat(parts);
    };
  }

  CellList toCellList() {
    return copyOfCells().get();
  }
}
