package dev.parlor.life.census;

import dev.parlor.life.kernel.WordRule;
import dev.parlor.life.tree.TileIndex;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The plane on which one soup runs. The general engines pay to set up and to freeze each result,
 * which a soup of a few hundred cells never earns back, and they do not tell how much is changing.
 *
 * <p>A tile owns 60 by 60 cells and keeps a copy of the two-cell border around them, which is all
 * that it needs for a step of two generations. A row is computed only if something near it changed
 * in the step before, so still lifes and blinkers cost nothing.
 */
final class Dish {
  static final int GENERATIONS_PER_STEP = 2;

  private static final int BORDER = GENERATIONS_PER_STEP;
  private static final int SIDE = Long.SIZE - 2 * BORDER;
  /** A tile's own columns in a row, and its own rows in a mask of rows. */
  private static final long OWN = -1L >>> (2 * BORDER) << BORDER;
  /** Puts a soup at the origin in the middle of a tile. */
  private static final int OFFSET = 22;

  private enum Side {
    WEST(-1, 0),
    EAST(1, 0),
    NORTH(0, -1),
    SOUTH(0, 1);

    final int dx;
    final int dy;

    Side(int dx, int dy) {
      this.dx = dx;
      this.dy = dy;
    }
  }

  private static final class Tile {
    final TileIndex index;
    final long[] rows = new long[Long.SIZE];
    /** The cells that the step under way will flip, in the rows of {@link #flippingRows}. */
    final long[] flips = new long[Long.SIZE];

    final @Nullable Tile[] neighbors = new Tile[4];
    long flippingRows;
    long changedRows;

    Tile(TileIndex index) {
      this.index = index;
    }
  }

  private final WordRule rule;
  private final Map<TileIndex, Tile> tiles = new HashMap<>();
  private List<Tile> changed = new ArrayList<>();
  private List<Tile> stepping = new ArrayList<>();
  private int cellCount;

  Dish(WordRule rule, Shape cells) {
    this.rule = rule;
    for (int i = 0; i < cells.size(); i++) {
      int x = Shape.x(cells.cell(i)) + OFFSET;
      int y = Shape.y(cells.cell(i)) + OFFSET;
      Tile tile = tileAt(Math.floorDiv(x, SIDE), Math.floorDiv(y, SIDE));
      flip(tile, Math.floorMod(y, SIDE) + BORDER, 1L << (Math.floorMod(x, SIDE) + BORDER));
    }
  }

  /** Runs two generations, and returns the number of cells that differ from before. */
  int step() {
    List<Tile> active = changed;
    changed = stepping;
    changed.clear();
    stepping = active;
    for (int i = 0; i < active.size(); i++) {
      findFlips(active.get(i));
    }
    int flipCount = 0;
    for (int i = 0; i < active.size(); i++) {
      Tile tile = active.get(i);
      for (long rest = tile.flippingRows; rest != 0; rest &= rest - 1) {
        int y = Long.numberOfTrailingZeros(rest);
        flipCount += Long.bitCount(tile.flips[y]);
        flip(tile, y, tile.flips[y]);
      }
    }
    return flipCount;
  }

  private void findFlips(Tile tile) {
    long near = tile.changedRows | (tile.changedRows << 1) | (tile.changedRows >>> 1);
    long due = (near | (near << 1) | (near >>> 1)) & OWN;
    tile.changedRows = 0;
    tile.flippingRows = 0;
    while (due != 0) {
      long carried = due + Long.lowestOneBit(due);
      findFlips(tile, Long.numberOfTrailingZeros(due), Long.numberOfTrailingZeros(carried));
      due &= carried;
    }
  }

  /** The second generation follows a row behind the first, which never leaves the registers. */
  private void findFlips(Tile tile, int from, int to) {
    long[] rows = tile.rows;
    long above = rule.nextRow(rows[from - 2], rows[from - 1], rows[from]);
    long middle = rule.nextRow(rows[from - 1], rows[from], rows[from + 1]);
    long flipping = 0;
    for (int y = from; y < to; y++) {
      long below = rule.nextRow(rows[y], rows[y + 1], rows[y + 2]);
      long flips = (rule.nextRow(above, middle, below) ^ rows[y]) & OWN;
      tile.flips[y] = flips;
      // Without a branch, which would be mispredicted half the time.
      flipping |= (flips | -flips) >>> (Long.SIZE - 1) << y;
      above = middle;
      middle = below;
    }
    tile.flippingRows |= flipping;
  }

  /** Flips some of a tile's own cells, and every copy of them. */
  private void flip(Tile tile, int y, long cells) {
    cellCount += Long.bitCount(cells) - 2 * Long.bitCount(cells & tile.rows[y]);
    flipAcross(tile, y, cells);
    if (y < 2 * BORDER) {
      flipAcross(neighbor(tile, Side.NORTH), y + SIDE, cells);
    } else if (y >= SIDE) {
      flipAcross(neighbor(tile, Side.SOUTH), y - SIDE, cells);
    }
  }

  private void flipAcross(Tile tile, int y, long cells) {
    flipWithin(tile, y, cells);
    if (cells << SIDE != 0) {
      flipWithin(neighbor(tile, Side.WEST), y, cells << SIDE);
    }
    if (cells >>> SIDE != 0) {
      flipWithin(neighbor(tile, Side.EAST), y, cells >>> SIDE);
    }
  }

  private void flipWithin(Tile tile, int y, long cells) {
    if (tile.changedRows == 0) {
      changed.add(tile);
    }
    tile.changedRows |= 1L << y;
    tile.rows[y] ^= cells;
  }

  @SuppressWarnings("EnumOrdinal") // An EnumMap in each tile would be slower.
  private Tile neighbor(Tile tile, Side side) {
    Tile neighbor = tile.neighbors[side.ordinal()];
    if (neighbor == null) {
      neighbor = tileAt(tile.index.column() + side.dx, tile.index.row() + side.dy);
      tile.neighbors[side.ordinal()] = neighbor;
    }
    return neighbor;
  }

  private Tile tileAt(long column, long row) {
    return tiles.computeIfAbsent(new TileIndex(column, row), Tile::new);
  }

  int cellCount() {
    return cellCount;
  }

  Shape cells() {
    LongStream.Builder cells = LongStream.builder();
    for (Tile tile : tiles.values()) {
      int left = (int) tile.index.column() * SIDE - BORDER - OFFSET;
      int top = (int) tile.index.row() * SIDE - BORDER - OFFSET;
      for (int y = BORDER; y < BORDER + SIDE; y++) {
        for (long rest = tile.rows[y] & OWN; rest != 0; rest &= rest - 1) {
          cells.add(Shape.pack(left + Long.numberOfTrailingZeros(rest), top + y));
        }
      }
    }
    return Shape.of(cells.build().toArray());
  }
}
