package dev.parlor.empire.bot;

import dev.parlor.empire.Command;
import dev.parlor.empire.Odds;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Unit;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Commands the fighting ships. They attack when the odds and the build times make it pay, chase
 * transports above all, go home for repair, and otherwise patrol, mostly off enemy cities.
 */
final class Warships {
  /** What the armies in a typical transport add to its worth, in turns of work. */
  private static final int CARGO_WORTH = 30;

  private static final int FRESH_ROUNDS = 4;
  private static final int CHASE_RANGE = 16;
  private static final int STEPS_PER_ROUND_UNSEEN = 2;
  private static final int WARSHIP_PENALTY = 6;
  private static final int FUSSINESS = 100;

  private static final int PATROL_RANGE = 14;

  private final Situation situation;
  private int @Nullable [] toStation;

  Warships(Situation situation) {
    this.situation = situation;
  }

  static boolean isWarship(PieceType type) {
    return type.isShip() && type != PieceType.TRANSPORT;
  }

  @Nullable
  Command command(Unit ship) {
    if (ship.is(PieceType.CARRIER) && situation.side().count(PieceType.FIGHTER) > 0) {
      return null; // Fighters have planned their fuel on finding it where it is.
    }
    Command attack = situation.bestAttack(ship, square -> gain(ship, square));
    boolean damaged = ship.hits() < ship.type().maxHits();
    if (attack != null || (damaged && situation.side().isInCity(ship))) {
      return attack;
    }
    Command step =
        2 * ship.hits() <= ship.type().maxHits() || ship.type().maxHits() - ship.hits() > 2
            ? situation.headForPort(ship)
            : null;
    if (step == null) {
      step = chase(ship);
    }
    return step != null ? step : patrol(ship);
  }

  /** Returns the turns of work that an attack is expected to destroy, less those it loses. */
  private int gain(Unit ship, int square) {
    PieceType enemy = situation.enemyAt(square);
    double odds = Odds.ofAttack(ship.type(), ship.hits(), enemy, enemy.maxHits());
    int prize = enemy.buildTurns() + (enemy == PieceType.TRANSPORT ? CARGO_WORTH : 0);
    return (int) Math.ceil(odds * prize - (1 - odds) * ship.type().buildTurns());
  }

  private @Nullable Command chase(Unit ship) {
    Map<Integer, Integer> penalties = new HashMap<>();
    for (int square : situation.sightings(PieceType::isShip, FRESH_ROUNDS)) {
      if (Squares.distance(ship.at(), square) <= CHASE_RANGE && gain(ship, square) > 0) {
        penalties.put(
            square,
            STEPS_PER_ROUND_UNSEEN * situation.age(square)
                + (isWarship(situation.enemyAt(square)) ? WARSHIP_PENALTY : 0));
      }
    }
    if (penalties.isEmpty()) {
      return null;
    }
    int prey = situation
        .searchFrom(ship)
        .cheapest(
            CHASE_RANGE,
            at -> situation.atlas.hasEnemy(at)
                ? penalties.getOrDefault(at, Flood.NEVER)
                : Flood.NEVER);
    return situation.stepToward(ship, prey);
  }

  private @Nullable Command patrol(Unit ship) {
    Flood flood = situation.searchFrom(ship);
    int goal = flood.cheapest(
        PATROL_RANGE,
        at -> flood.isOpen(at)
            ? Curiosity.penalty(situation.curiosity.patrolAt(at), FUSSINESS)
            : Flood.NEVER);
    return goal != Squares.NONE ? situation.stepToward(ship, goal) : headForStation(ship);
  }

  /** Follows one field of distances that all ships share, as a search from each would be long. */
  private @Nullable Command headForStation(Unit ship) {
    if (toStation == null) {
      Flood flood = situation.flood.over(Atlas.WATER);
      for (int square = 0; square < situation.size().span(); square++) {
        if (situation.atlas.is(square, Atlas.WATER)
            && situation.curiosity.patrolAt(square) * PATROL_RANGE >= FUSSINESS) {
          flood.from(square);
        }
      }
      toStation = flood.distances(Situation.ANY_DISTANCE);
    }
    int[] field = toStation;
    int closer = situation
        .searchFrom(ship)
        .cheapest(
            ship.type().steps(),
            at -> situation.flood.isOpen(at) && field[at] < field[ship.at()] ? 0 : Flood.NEVER);
    return situation.stepToward(ship, closer);
  }
}
