package dev.parlor.empire.bot;

import static java.util.Objects.requireNonNull;

import dev.parlor.core.internal.Dice;
import dev.parlor.empire.Command;
import dev.parlor.empire.Direction;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Knowledge;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Size;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.rules.Forecast;
import dev.parlor.empire.rules.StepKind;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The latest view, the working copies of its map, and the moves that every commander needs. */
final class Situation {
  /** A limit that no search on any map reaches. */
  static final int ANY_DISTANCE = Squares.STRIDE * Squares.STRIDE;

  private static final int CROWDED_STEPS = 2;

  final Atlas atlas;
  final Curiosity curiosity;
  final Flood flood;
  final Dice dice;

  private final IntPredicate occupied = this::isOccupied;
  private Knowledge known;

  Situation(Knowledge known, Dice dice) {
    this.known = known;
    this.dice = dice;
    this.atlas = new Atlas(known.size());
    this.curiosity = new Curiosity(atlas);
    this.flood = new Flood(atlas);
  }

  /** Returns whether a view is of the same turn as the latest, and no move has been undone. */
  boolean leadsTo(Knowledge next) {
    return next.clock().turn() == known.clock().turn()
        && next.side().reports().next() >= side().reports().next();
  }

  void update(Knowledge next) {
    known = next;
    atlas.update(next.side().chart(), curiosity::satisfy);
  }

  void survey() {
    curiosity.survey(side(), known.clock().round());
  }

  Side side() {
    return known.side();
  }

  Size size() {
    return known.size();
  }

  List<Unit> units(PieceType type) {
    return side().units().stream().filter(unit -> unit.is(type)).toList();
  }

  /** Returns the rounds since a square was seen. */
  int age(int square) {
    return known.clock().round() - atlas.lastSeen[square];
  }

  /** Returns the squares of the enemy pieces of some types that were seen lately. */
  int[] sightings(Predicate<PieceType> types, int maxAge) {
    return Arrays.stream(atlas.enemies())
        .filter(square -> age(square) <= maxAge && types.test(enemyAt(square)))
        .toArray();
  }

  PieceType enemyAt(int square) {
    return requireNonNull(side().chart().enemy(square));
  }

  boolean isOccupied(int square) {
    return side().holds(square) || (atlas.hasEnemy(square) && age(square) == 0);
  }

  /** Begins a search from a piece, over the ground that it can cross. */
  Flood searchFrom(Unit unit) {
    return switch (unit.type()) {
      case ARMY -> flood.over(Atlas.LAND).avoiding(occupied, 1).from(unit.at());
      // A fighter's fuel leaves no slack for a detour that it did not plan.
      case FIGHTER -> flood.over(Atlas.SKY).avoiding(occupied, unit.fuel()).from(unit.at());
      default -> flood.over(Atlas.WATER).avoiding(occupied, CROWDED_STEPS).from(unit.at());
    };
  }

  /** Returns a peaceful step on a shortest way to a square, if there is one. */
  @Nullable
  Command approach(Unit unit, int target) {
    return stepToward(
        unit, searchFrom(unit).cheapest(ANY_DISTANCE, at -> at == target ? 0 : Flood.NEVER));
  }

  /** As {@link #approach}, for what the latest search found. It prefers the step that sees most. */
  @Nullable
  Command stepToward(Unit unit, int found) {
    return stepToward(unit, found, curiosity::patrolAt);
  }

  @Nullable
  Command stepToward(Unit unit, int found, IntUnaryOperator appeal) {
    if (found == Squares.NONE || unit.stepsLeft() == 0) {
      return null;
    }
    int ways = flood.firstSteps(found);
    return bestStep(unit, way -> {
      int to = Squares.neighbor(unit.at(), way);
      boolean fits = (ways >> way & 1) != 0 && Forecast.isPeaceful(side(), unit, to);
      return fits ? appeal.applyAsInt(to) : -Flood.NEVER;
    });
  }

  /** Returns the attack with the highest worth, if that is above 0. None is fatal or friendly. */
  @Nullable
  Command bestAttack(Unit unit, IntUnaryOperator worth) {
    if (unit.stepsLeft() == 0 || !Squares.anyAround(unit.at(), this::isHostile)) {
      return null;
    }
    return bestStep(unit, way -> {
      int to = Squares.neighbor(unit.at(), way);
      boolean sound = isHostile(to)
          && !StepKind.of(side(), unit, to).isRefused()
          && !Forecast.isFatal(side(), unit, to);
      int value = sound ? worth.applyAsInt(to) : 0;
      return value > 0 ? value : -Flood.NEVER;
    });
  }

  private boolean isHostile(int square) {
    return atlas.hasEnemy(square) || atlas.is(square, Atlas.FOREIGN_CITY);
  }

  /** Returns a step of a given kind, if there is one. */
  @Nullable
  Command anyStep(Unit unit, StepKind kind) {
    return bestStep(
        unit,
        way ->
            StepKind.of(side(), unit, Squares.neighbor(unit.at(), way)) == kind ? 0 : -Flood.NEVER);
  }

  /** Scores each direction by its index. The dice settle ties. */
  private @Nullable Command bestStep(Unit unit, IntUnaryOperator score) {
    Direction best = null;
    int bestScore = -Flood.NEVER;
    int ties = 0;
    for (int way = 0; way < Squares.AROUND; way++) {
      int value = score.applyAsInt(way);
      if (value > bestScore) {
        bestScore = value;
        best = Squares.DIRECTIONS.get(way);
        ties = 1;
      } else if (best != null && value == bestScore && dice.nextInt(++ties) == 0) {
        best = Squares.DIRECTIONS.get(way);
      }
    }
    return best == null ? null : Command.step(unit.number(), best);
  }

  /** Returns a step toward the nearest port of this side. */
  @Nullable
  Command headForPort(Unit ship) {
    return stepToward(
        ship,
        searchFrom(ship)
            .cheapest(ANY_DISTANCE, square -> atlas.is(square, Atlas.OWN_CITY) ? 0 : Flood.NEVER));
  }
}
