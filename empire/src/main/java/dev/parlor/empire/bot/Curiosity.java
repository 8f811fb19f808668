package dev.parlor.empire.bot;

import dev.parlor.empire.Terrain;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Squares;
import java.util.Arrays;

/**
 * How much a look at each square is worth. Unexplored squares promise cities: most beside known
 * land, as land comes in lumps, and least near a known city, as cities keep their distance. Once
 * the enemy has been met, squares long unseen are worth a patrol too.
 */
final class Curiosity {
  private static final int UNKNOWN = 10;
  private static final int BESIDE_LAND = 18;
  private static final int BESIDE_SEA = 2;
  private static final int CITY_SHADOW = 2;
  private static final int SHADOW_DIVISOR = 2;

  private static final int ROUNDS_PER_STALENESS = 20;
  private static final int MAX_STALENESS = 2;
  private static final int FRONT_DEPTH = 3;
  private static final int MAX_FRONT_STALENESS = 8;

  /** With this little unexplored and no city left to take, the enemy is hiding. */
  private static final double LAST_UNEXPLORED_SHARE = 0.15;

  private static final int HIDING_PLACE = 48;

  private final Atlas atlas;
  /** The worth of each square to pieces that look for cities. */
  private final int[] discovery;
  /** The worth of each square to pieces that also look for the enemy's pieces. */
  private final int[] patrol;

  private boolean hasMetEnemy;
  private boolean isMoppingUp;

  Curiosity(Atlas atlas) {
    this.atlas = atlas;
    this.discovery = new int[atlas.size.span()];
    this.patrol = new int[atlas.size.span()];
  }

  void survey(Side side, int round) {
    int[] foreign = atlas.foreignCities();
    int[] hostile = Arrays.stream(foreign)
        .filter(city -> side.chart().terrain(city) == Terrain.ENEMY_CITY)
        .toArray();
    hasMetEnemy |= hostile.length > 0 || atlas.enemies().length > 0;
    int unexplored = valueUnexplored();
    isMoppingUp = foreign.length == 0 && unexplored < LAST_UNEXPLORED_SHARE * atlas.size.area();
    if (!isMoppingUp) {
      Arrays.stream(foreign).forEach(this::shade);
      side.cities().forEach(city -> shade(city.at()));
    }
    System.arraycopy(discovery, 0, patrol, 0, patrol.length);
    if (hasMetEnemy || isMoppingUp) {
      valueStale(round);
    }
    for (int city : hostile) {
      atlas.forEachWithin(city, FRONT_DEPTH, square -> {
        if (!atlas.is(square, Atlas.UNKNOWN)) {
          patrol[square] = Math.min((round - atlas.lastSeen[square]) / 2, MAX_FRONT_STALENESS);
        }
      });
    }
  }

  /** Returns how many squares are unexplored. */
  private int valueUnexplored() {
    int count = 0;
    Arrays.fill(discovery, 0);
    for (int square = 0; square < discovery.length; square++) {
      if (atlas.is(square, Atlas.UNKNOWN)) {
        count++;
        discovery[square] = promise(square);
      }
    }
    return count;
  }

  private int promise(int square) {
    int around = 0;
    for (int way = 0; way < Squares.AROUND; way++) {
      around |= atlas.ground[Squares.neighbor(square, way)];
    }
    if ((around & ~Atlas.WATER) != 0) {
      return BESIDE_LAND;
    }
    return (around & Atlas.SEA) != 0 ? BESIDE_SEA : UNKNOWN;
  }

  private void shade(int city) {
    atlas.forEachWithin(city, CITY_SHADOW, square -> {
      if (discovery[square] > 0) {
        discovery[square] = promise(square) / SHADOW_DIVISOR;
      }
    });
  }

  private void valueStale(int round) {
    for (int square = 0; square < patrol.length; square++) {
      if (atlas.is(square, Atlas.SEA | Atlas.LAND)) {
        patrol[square] =
            Math.min((round - atlas.lastSeen[square]) / ROUNDS_PER_STALENESS, MAX_STALENESS);
        discovery[square] = isMoppingUp && atlas.is(square, Atlas.LAND) ? patrol[square] : 0;
      } else if (isMoppingUp && atlas.is(square, Atlas.UNKNOWN)) {
        discovery[square] = HIDING_PLACE;
        patrol[square] = HIDING_PLACE;
      }
    }
  }

  void satisfy(int square) {
    discovery[square] = 0;
    patrol[square] = 0;
  }

  boolean hasMetEnemy() {
    return hasMetEnemy;
  }

  boolean isMoppingUp() {
    return isMoppingUp;
  }

  /** Returns the worth of standing on a square, to a piece that looks for cities. */
  int discoveryAt(int square) {
    return sumAround(discovery, square);
  }

  /** Returns the worth of standing on a square, to a piece that looks for anything. */
  int patrolAt(int square) {
    return sumAround(patrol, square);
  }

  /** Turns a worth into a penalty in steps, which grows as the worth shrinks. */
  static int penalty(int worth, int fussiness) {
    return worth == 0 ? Flood.NEVER : fussiness / worth;
  }

  private static int sumAround(int[] worth, int square) {
    int sum = 0;
    for (int way = 0; way < Squares.AROUND; way++) {
      sum += worth[Squares.neighbor(square, way)];
    }
    return sum;
  }
}
