package dev.parlor.empire.bot;

import dev.parlor.empire.model.Chart;
import dev.parlor.empire.model.Size;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.world.Regions;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The side's map in flat arrays for fast searches, with lists of what matters on it. */
final class Atlas {
  // Kinds of ground, as bits that a search combines. The edge has none.
  static final int SEA = 1;
  static final int LAND = 1 << 1;
  static final int UNKNOWN = 1 << 2;
  static final int OWN_CITY = 1 << 3;
  static final int FOREIGN_CITY = 1 << 4;

  /** Where a ship may hope to pass. It sees each square before it steps there. */
  static final int WATER = SEA | UNKNOWN;

  static final int SKY = SEA | LAND | UNKNOWN;

  /** A sea is worth building ships for unless the largest is this many times larger. */
  private static final int LAKE_RATIO = 4;

  final Size size;
  final byte[] ground;
  final int[] lastSeen;

  private final BitSet foreignCities = new BitSet();
  private final BitSet enemies = new BitSet();
  private Chart chart;
  private @Nullable Regions seas;
  private @Nullable Regions lands;
  private int smallestOcean;

  Atlas(Size size) {
    this.size = size;
    this.ground = new byte[size.span()];
    this.lastSeen = new int[size.span()];
    this.chart = Chart.unexplored(size);
    Arrays.stream(size.squares()).filter(size::isInside).forEach(at -> ground[at] = UNKNOWN);
  }

  /** Catches up with a chart, and names each square that changed. */
  void update(Chart next, IntConsumer changed) {
    Chart previous = chart;
    chart = next;
    next.forEachDifference(previous, square -> {
      if (ground[square] != 0) {
        copy(square);
        changed.accept(square);
      }
    });
  }

  private void copy(int square) {
    byte kind = switch (chart.terrain(square)) {
      case UNEXPLORED -> UNKNOWN;
      case SEA -> SEA;
      case LAND -> LAND;
      case OWN_CITY -> OWN_CITY;
      case NEUTRAL_CITY, ENEMY_CITY -> FOREIGN_CITY;
    };
    if ((kind == LAND) != is(square, LAND)) {
      lands = null;
    }
    if (((kind & WATER) != 0) != is(square, WATER)) {
      seas = null;
    }
    ground[square] = kind;
    lastSeen[square] = chart.lastSeen(square);
    foreignCities.set(square, kind == FOREIGN_CITY);
    enemies.set(square, chart.enemy(square) != null);
  }

  boolean is(int square, int kinds) {
    return (ground[square] & kinds) != 0;
  }

  boolean touches(int square, int kinds) {
    for (int way = 0; way < Squares.AROUND; way++) {
      if (is(Squares.neighbor(square, way), kinds)) {
        return true;
      }
    }
    return false;
  }

  int[] foreignCities() {
    return foreignCities.stream().toArray();
  }

  /** Returns the squares where an enemy piece is remembered, however long ago. */
  int[] enemies() {
    return enemies.stream().toArray();
  }

  boolean hasEnemy(int square) {
    return enemies.get(square);
  }

  /** Returns the stretches of known land that an army can walk. Cities divide them. */
  Regions lands() {
    if (lands == null) {
      lands = new Regions(size, square -> is(square, LAND));
    }
    return lands;
  }

  /** Returns whether a square is sea, and not known to be a lake. */
  boolean isOpenSea(int square) {
    if (seas == null) {
      seas = new Regions(size, other -> is(other, WATER));
      smallestOcean = seas.size(seas.largest()) / LAKE_RATIO;
    }
    return is(square, SEA) && seas.size(seas.at(square)) >= smallestOcean;
  }

  boolean isOnOpenSea(int square) {
    return Squares.anyAround(square, this::isOpenSea);
  }

  /** Names each square within a distance of a center, without the edge. */
  void forEachWithin(int center, int distance, IntConsumer action) {
    int lastRow = Math.min(Squares.row(center) + distance, size.rows() - 2);
    int firstColumn = Math.max(Squares.column(center) - distance, 1);
    int lastColumn = Math.min(Squares.column(center) + distance, size.columns() - 2);
    for (int row = Math.max(Squares.row(center) - distance, 1); row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        action.accept(Squares.at(row, column));
      }
    }
  }
}
