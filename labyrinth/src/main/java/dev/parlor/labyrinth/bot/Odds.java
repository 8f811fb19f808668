package dev.parlor.labyrinth.bot;

import static java.lang.Math.log;

/**
 * What a labyrinth of a given size is likely to hold, roughly as the rules of generation make it.
 * Nothing that the rules allow has odds of zero, so drawn maps and set wormhole counts work too.
 */
@SuppressWarnings("EnumOrdinal") // The tables never leave memory.
final class Odds {
  static final double IMPOSSIBLE = Double.NEGATIVE_INFINITY;

  /** The share of inner boundaries that keep a wall. */
  static final double WALL = 0.36;

  /** That a given neighbor of a river square or Delta flows into it. */
  private static final double UPSTREAM = 0.2;

  private static final double RIVER_SQUARES_PER_SIZE = 0.55;

  /** The least that is expected of further wormholes, however many have been found. */
  private static final double LEAST_MORE_WORMHOLES = 0.15;

  /**
   * Fragments are compact, so they miss each other more easily than scattered squares would: about
   * as easily as if the whole labyrinth had only this many.
   */
  private static final double CROWDING = 8;

  private static final double LIKELIEST_WALL_CHANGE = 0.1;

  final int size;
  final int squares;
  final double treasure;
  private final double[] ground = new double[Ground.values().length];
  private final double[] logGround;
  private final double[] logSide = new double[Side.values().length];
  private final double[] logLoot = new double[Loot.values().length];
  private final double logKnownFlow = log(UPSTREAM / (1 - WALL));

  /** Running sums, by the number of wormholes and by the number of squares. */
  private final double[] logWormholes;

  private final double[] logDistinct;

  Odds(int size, int players) {
    this.size = size;
    this.squares = size * size;
    this.treasure = Math.min(0.8, (players + (size + 1) / 2.0) / squares);
    fillGround();
    logGround = new double[ground.length];
    for (int code = 0; code < ground.length; code++) {
      logGround[code] = log(ground[code]);
    }
    logSide[Side.OPEN.ordinal()] = log(1 - WALL);
    logSide[Side.WALL.ordinal()] = log(WALL);
    logSide[Side.BROKEN.ordinal()] = log(WALL);
    logSide[Side.OUTER.ordinal()] = log(WALL);
    logSide[Side.GAP.ordinal()] = log(WALL / (4 * size));
    logLoot[Loot.NONE.ordinal()] = log(1 - treasure);
    logLoot[Loot.TAKEN.ordinal()] = log(treasure);
    logLoot[Loot.LYING.ordinal()] = log(treasure);
    logWormholes = new double[squares + 1];
    logDistinct = new double[squares + 1];
    for (int known = 0; known < squares; known++) {
      logWormholes[known + 1] = logWormholes[known] + log(moreWormholes(known) / moreWormholes(0));
      logDistinct[known + 1] =
          logDistinct[known] + CROWDING / squares * log(1 - (double) known / squares);
    }
  }

  private void fillGround() {
    double rivers = RIVER_SQUARES_PER_SIZE * size;
    double deltas = log(size) + 0.5;
    double dry = squares - rivers - deltas - moreWormholes(0) - 2;
    ground[Ground.UNKNOWN.ordinal()] = 1;
    ground[Ground.DRY.ordinal()] = dry / squares;
    ground[Ground.LAND.ordinal()] = (dry - 1) / squares;
    ground[Ground.RIVER.ordinal()] = rivers / squares;
    ground[Ground.DELTA.ordinal()] = deltas / squares;
    ground[Ground.WORMHOLE.ordinal()] = moreWormholes(0) / squares;
    ground[Ground.FOREST.ordinal()] = 1.0 / squares;
    ground[Ground.ARSENAL.ordinal()] = 1.0 / squares;
    ground[Ground.EXIT.ordinal()] = 1.0 / squares;
  }

  /** Returns the chance that a square nobody has seen is of some ground. */
  double of(Ground kind) {
    return ground[kind.ordinal()];
  }

  /** Returns how many more wormholes to expect, of a total that is anything from 2 to the size. */
  double moreWormholes(int known) {
    if (known == 0) {
      return (size + 2) / 2.0;
    }
    return Math.max(LEAST_MORE_WORMHOLES, (size + 1.0 - known) * known / (known + 1));
  }

  /** Returns the log of the chance that a square is as a cell has it. */
  double logOf(long cell) {
    boolean flows = Cell.OUTFLOW.of(cell) != 0;
    return (flows ? logKnownFlow : logGround[Cell.ground(cell).ordinal()])
        + logSide[Cell.RIGHT.of(cell)]
        + logSide[Cell.BELOW.of(cell)]
        + logLoot[Cell.loot(cell).ordinal()];
  }

  /** Returns the log of what a number of wormholes costs beyond the odds of each. */
  double logOfWormholes(int count) {
    return count > squares ? IMPOSSIBLE : logWormholes[count];
  }

  /** Returns the log of the chance that some squares are all different ones. */
  double logOfDistinct(int count) {
    return logDistinct[Math.min(count, squares)] - Math.max(0, count - squares);
  }

  /** Returns the log of the chance that a given wall is one of some that changed unseen. */
  double logOfWallChange(int changes) {
    return changes <= 0
        ? IMPOSSIBLE
        : log(Math.min(LIKELIEST_WALL_CHANGE, changes / (2.0 * squares)));
  }
}
