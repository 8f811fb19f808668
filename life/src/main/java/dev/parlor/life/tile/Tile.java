package dev.parlor.life.tile;

import dev.parlor.life.tree.Leaf;
import java.util.Arrays;

/**
 * A mutable block of cells, narrow enough for each row to fit a word with a margin on both sides.
 * Bit {@code MARGIN + i} of a row is its column i.
 *
 * <p>It holds two phases: a round reads one and writes the other, so tiles can be computed in any
 * order. Only due rows are written. That is enough, because a row that changes is due in the next
 * round, after which both phases agree on it again.
 */
final class Tile {
  /** The margin, and so the generations in a round. With 6, periods 1, 2 and 3 all fall asleep. */
  static final int MARGIN = 6;

  static final int WIDTH = Long.SIZE - 2 * MARGIN;
  static final int HEIGHT = Long.SIZE;
  /** About what a tile takes on the heap, with its place in the map and the lists. */
  static final int BYTES = 1280;

  /** Stands in for each missing neighbor. It is never written. */
  static final Tile VOID = new Tile(0, 0, WIDTH, HEIGHT, HEIGHT, false);

  final long column;
  final long row;
  final int width;
  final int height;
  /** The height of the tiles above, whether they exist or not. */
  final int northHeight;
  /** Whether it lies along the edge of a bounded plane. */
  final boolean isFenced;
  /** Row y of a phase is at {@code phase + y}, the phases being 0 and {@link #HEIGHT}. */
  final long[] rows = new long[2 * HEIGHT];

  private final Tile[] neighbors = new Tile[9];

  /** The rows, as bits, that the next round must compute. */
  long dueRows;

  Tile(long column, long row, int width, int height, int northHeight, boolean isFenced) {
    this.column = column;
    this.row = row;
    this.width = width;
    this.height = height;
    this.northHeight = northHeight;
    this.isFenced = isFenced;
    Arrays.fill(neighbors, VOID);
    link(0, 0, this);
  }

  /** Returns the tile that is dx across and dy down, each from -1 to 1. */
  Tile neighbor(int dx, int dy) {
    return neighbors[3 * dy + dx + 4];
  }

  void link(int dx, int dy, Tile neighbor) {
    neighbors[3 * dy + dx + 4] = neighbor;
  }

  /** Returns the bits of a row that are cells. */
  long ownColumns() {
    return Leaf.columns(MARGIN, MARGIN + width);
  }

  boolean isEmpty(int phase) {
    for (int y = 0; y < height; y++) {
      if (rows[phase + y] != 0) {
        return false;
      }
    }
    return true;
  }
}
