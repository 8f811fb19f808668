package dev.parlor.empire.model;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An immutable int for each square, 0 at first. The grid is cut into tiles of 8 by 8, and an edit
 * copies only the tiles that it writes to: usually one or two for a piece and its surroundings.
 */
final class SquareGrid {
  private static final int TILE_BITS = 3;
  private static final int TILE_SIDE = 1 << TILE_BITS;
  private static final int TILE_MASK = TILE_SIDE - 1;
  private static final int TILES_ACROSS = (Squares.STRIDE + TILE_MASK) / TILE_SIDE;
  private static final int[] BLANK_TILE = new int[TILE_SIDE * TILE_SIDE];

  private final int[][] tiles;

  private SquareGrid(int[][] tiles) {
    this.tiles = tiles;
  }

  static SquareGrid blank(Size size) {
    int[][] tiles = new int[(size.rows() + TILE_MASK) / TILE_SIDE * TILES_ACROSS][];
    Arrays.fill(tiles, BLANK_TILE);
    return new SquareGrid(tiles);
  }

  int get(int square) {
    return tiles[tile(square)][cell(square)];
  }

  Editor edit() {
    return new Editor();
  }

  /** Names each square that differs in a grid of the same size, skipping the tiles they share. */
  void forEachDifference(SquareGrid other, IntConsumer action) {
    for (int tile = 0; tile < tiles.length; tile++) {
      int[] mine = tiles[tile];
      int[] theirs = other.tiles[tile];
      if (mine == theirs) {
        continue;
      }
      int corner = Squares.at(tile / TILES_ACROSS, tile % TILES_ACROSS) * TILE_SIDE;
      for (int cell = 0; cell < mine.length; cell++) {
        if (mine[cell] != theirs[cell]) {
          action.accept(corner + Squares.at(cell >> TILE_BITS, cell & TILE_MASK));
        }
      }
    }
  }

  private static int tile(int square) {
    return (Squares.row(square) >> TILE_BITS) * TILES_ACROSS
        + (Squares.column(square) >> TILE_BITS);
  }

  private static int cell(int square) {
    return (Squares.row(square) & TILE_MASK) << TILE_BITS | (Squares.column(square) & TILE_MASK);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SquareGrid that && Arrays.deepEquals(tiles, that.tiles);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(tiles);
  }

  /** A batch of writes, which copies each tile at most once. It is spent after {@link #done}. */
  final class Editor {
    private int[][] edited = tiles;

    /** Returns the value that was there. */
    int set(int square, int value) {
      int tile = tile(square);
      int cell = cell(square);
      int old = edited[tile][cell];
      if (old != value) {
        if (edited == tiles) {
          edited = tiles.clone();
        }
        if (edited[tile] == tiles[tile]) {
          edited[tile] = tiles[tile].clone();
        }
        edited[tile][cell] = value;
      }
      return old;
    }

    SquareGrid done() {
      return edited == tiles ? SquareGrid.this : new SquareGrid(edited);
    }
  }
}
