package dev.parlor.empire.rules;

import static java.util.Objects.requireNonNull;

import dev.parlor.empire.Direction;
import dev.parlor.empire.Order;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.Square;
import dev.parlor.empire.Terrain;
import dev.parlor.empire.model.Event;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.model.War;
import dev.parlor.empire.model.World;
import java.util.Optional;

/** Carries out one step of one of the mover's pieces, whatever it meets. */
final class Movement {
  /** The fuel at which a fighter's order is canceled, while it can still turn back. */
  private static final int TURN_BACK_FUEL = 10;

  private Movement() {}

  /** Makes a step that is not refused. */
  static void step(Draft draft, Unit piece, Direction direction) {
    int to = Squares.step(piece.at(), direction);
    Unit unit = Cargo.embark(draft, piece).withStepsLeft(piece.stepsLeft() - 1);
    switch (StepKind.of(draft.own(), unit, to)) {
      case MOVE -> {
        draft.report(draft.mover(), Event.STEPPED, to, unit);
        occupy(draft, unit, to);
      }
      case BOARD -> board(draft, unit, to);
      case ENTER_CITY -> enterCity(draft, unit, to);
      case ATTACK -> attack(draft, unit, to);
      case ASSAULT -> Combat.assault(draft, unit, to);
      case PERISH -> perish(draft, unit, to);
      case SHIP_FULL, ATTACK_FROM_ABOARD -> throw new AssertionError("a refused step was made");
    }
    Sight.look(draft, draft.mover(), to);
    Endings.endIfDefeated(draft);
  }

  /** Ends a piece's movement for this turn. A fighter burns fuel to stay in the air. */
  static void giveUpSteps(Draft draft, Unit unit) {
    Unit stopped = unit.withStepsLeft(0);
    draft.put(stopped);
    if (draft.own().isAirborne(unit)) {
      burnFuel(draft, stopped);
    }
  }

  /** Puts a piece by itself on a square that suits it. */
  private static void occupy(Draft draft, Unit unit, int to) {
    Unit moved = relocate(draft, unit, to, Unit.NO_SHIP);
    if (moved.is(PieceType.FIGHTER)) {
      burnFuel(draft, moved);
    }
  }

  private static void burnFuel(Draft draft, Unit fighter) {
    Unit lighter = fighter.withFuel(fighter.fuel() - 1);
    if (lighter.fuel() == 0) {
      Losses.destroy(draft, draft.mover(), fighter, fighter.at(), Event.OUT_OF_FUEL);
    } else {
      draft.put(lighter.fuel() == TURN_BACK_FUEL ? lighter.withOrder(Order.AWAKE) : lighter);
    }
  }

  private static void board(Draft draft, Unit unit, int to) {
    draft.report(draft.mover(), Event.STEPPED, to, unit);
    Unit ship = requireNonNull(draft.own().holder(to));
    relocate(draft, landed(unit), to, ship.number());
    Cargo.addToList(draft, ship, unit);
  }

  private static void enterCity(Draft draft, Unit unit, int to) {
    draft.report(draft.mover(), Event.STEPPED, to, unit);
    Unit inside = relocate(draft, unit, to, Unit.NO_SHIP);
    if (inside.is(PieceType.FIGHTER)) {
      draft.put(landed(inside).withOrder(requireNonNull(draft.own().city(to)).order()));
    } else {
      Cargo.unload(draft, inside);
    }
  }

  private static Unit landed(Unit unit) {
    return unit.withFuel(unit.type().maxFuel()).withStepsLeft(0);
  }

  private static void attack(Draft draft, Unit unit, int to) {
    int defender = draft.own().holds(to) ? draft.mover() : War.enemyOf(draft.mover());
    draft.put(unit);
    boolean defenderLostPieces = Combat.fight(draft, unit, defender, to);
    Unit winner = draft.own().find(unit.number());
    if (winner != null && StepKind.suits(draft.world.ground(to), winner.type())) {
      occupy(draft, winner, to);
    } else if (winner != null) {
      perish(draft, winner, to);
    }
    if (defenderLostPieces) {
      Sight.look(draft, defender, to);
    }
  }

  private static void perish(Draft draft, Unit unit, int to) {
    Losses.destroy(draft, draft.mover(), unit, to, causeOfLoss(draft.world, unit, to));
  }

  private static Event causeOfLoss(World world, Unit unit, int to) {
    if (!world.size().isInside(to)) {
      return Event.FELL_OFF_EDGE;
    }
    return switch (unit.type()) {
      case ARMY -> world.ground(to) == Terrain.SEA ? Event.DROWNED : Event.ENTERED_OWN_CITY;
      case FIGHTER -> Event.SHOT_DOWN;
      default -> Event.WRECKED;
    };
  }

  /** Moves a piece with its cargo, and returns it. Reaching its target ends a MOVE order. */
  private static Unit relocate(Draft draft, Unit unit, int to, int ship) {
    Cargo.strikeOffList(draft, draft.mover(), unit);
    Unit there = unit.withSquare(to).withShip(ship);
    Unit moved = hasArrived(there) ? there.withOrder(Order.AWAKE) : there;
    draft.put(moved);
    Cargo.follow(draft, moved);
    return moved;
  }

  static boolean hasArrived(Unit unit) {
    Optional<Square> target = unit.order().target();
    return target.isPresent() && Squares.of(target.get()) == unit.at();
  }
}
