package dev.parlor.empire.bot;

import static java.util.Objects.requireNonNull;

import dev.parlor.empire.Command;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.rules.StepKind;
import org.jspecify.annotations.Nullable;

/**
 * Commands the fighters. One flies only to squares from which it can still reach a base with fuel
 * in reserve, and moves to a base nearer the unknown when there is little left to see.
 */
final class Fighters {
  /** Fuel kept back for pieces and undiscovered cities that turn up on the way home. */
  private static final int RESERVE = 2;

  private static final int FUSSINESS = 250;
  private static final int REBASING_PENALTY = 10;
  /** The least worth of a square that is worth changing base for. */
  private static final int RICH = 52;
  /** How near to one of the side's cities an enemy army is worth a fighter at even odds. */
  private static final int THREAT_DISTANCE = 3;

  private final Situation situation;
  private final int[] toBase;
  private final int[] toUnknown;

  Fighters(Situation situation) {
    this.situation = situation;
    boolean needed = situation.side().count(PieceType.FIGHTER) > 0;
    this.toBase = needed ? distancesToBases() : new int[0];
    this.toUnknown = needed ? distancesToUnknown() : new int[0];
  }

  private int[] distancesToBases() {
    Side side = situation.side();
    Flood flood = situation
        .flood
        .over(Atlas.SKY)
        .avoiding(
            square ->
                side.holds(square) && !requireNonNull(side.holder(square)).is(PieceType.FIGHTER),
            PieceType.FIGHTER.maxFuel());
    side.cities().forEach(city -> flood.from(city.at()));
    situation.units(PieceType.CARRIER).forEach(carrier -> flood.from(carrier.at()));
    return flood.distances(PieceType.FIGHTER.maxFuel());
  }

  private int[] distancesToUnknown() {
    Flood flood = situation.flood.over(Atlas.SKY);
    for (int square = 0; square < situation.size().span(); square++) {
      if (situation.atlas.is(square, Atlas.UNKNOWN)
          && situation.curiosity.discoveryAt(square) >= RICH) {
        flood.from(square);
      }
    }
    return flood.distances(Situation.ANY_DISTANCE);
  }

  @Nullable
  Command command(Unit fighter) {
    Command attack =
        situation.bestAttack(fighter, at -> isPrey(at) && canReturnFrom(fighter, at, 1) ? 1 : 0);
    if (attack != null) {
      return attack;
    }
    // A shortest way to a square that allows a return crosses only such squares.
    int goal = situation
        .flood
        .over(Atlas.SKY)
        .avoiding(
            at -> !canReturnFrom(fighter, at, situation.flood.distance(at))
                || situation.isOccupied(at),
            Situation.ANY_DISTANCE)
        .from(fighter.at())
        .cheapest(Situation.ANY_DISTANCE, at -> penalty(fighter, at));
    boolean airborne = situation.side().isAirborne(fighter);
    Command step = situation.stepToward(fighter, goal);
    return step == null && airborne ? headHome(fighter) : step;
  }

  private int penalty(Unit fighter, int square) {
    int distance = situation.flood.distance(square);
    if (situation.atlas.is(square, Atlas.OWN_CITY)) {
      boolean inRange = distance + RESERVE <= fighter.fuel();
      return inRange
          ? REBASING_PENALTY + 2 * Math.min(toUnknown[square], Squares.STRIDE)
          : Flood.NEVER;
    }
    if (!canReturnFrom(fighter, square, distance)) {
      return Flood.NEVER;
    }
    if (isPrey(square)) {
      return 0;
    }
    return situation.flood.isOpen(square)
        ? Curiosity.penalty(situation.curiosity.patrolAt(square), FUSSINESS)
        : Flood.NEVER;
  }

  private boolean canReturnFrom(Unit fighter, int square, int distance) {
    return distance + toBase[square] + RESERVE <= fighter.fuel();
  }

  private boolean isPrey(int square) {
    return situation.atlas.hasEnemy(square)
        && situation.age(square) <= 1
        && situation.enemyAt(square) == PieceType.ARMY
        && (toBase[square] <= THREAT_DISTANCE || situation.curiosity.isMoppingUp());
  }

  private @Nullable Command headHome(Unit fighter) {
    int base = situation
        .searchFrom(fighter)
        .cheapest(fighter.fuel(), square -> canLandOn(fighter, square) ? 0 : Flood.NEVER);
    return situation.stepToward(fighter, base);
  }

  private boolean canLandOn(Unit fighter, int square) {
    StepKind kind = StepKind.of(situation.side(), fighter, square);
    return kind == StepKind.ENTER_CITY || kind == StepKind.BOARD;
  }
}
