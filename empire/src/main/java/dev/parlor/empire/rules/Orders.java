package dev.parlor.empire.rules;

import static java.util.Objects.requireNonNull;

import dev.parlor.empire.Direction;
import dev.parlor.empire.Order;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Size;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Town;
import dev.parlor.empire.model.Unit;
import java.util.Optional;

/**
 * Standing orders. A traveling piece steps until it runs out of steps or is blocked, so one that
 * still has steps is a blocked one, and no flag needs to say so.
 */
public final class Orders {
  private Orders() {}

  public static boolean awaitsCommand(Unit unit) {
    return unit.stepsLeft() > 0 && !staysInPlace(unit.order());
  }

  private static boolean staysInPlace(Order order) {
    return order.kind() == Order.Kind.SENTRY || order.kind() == Order.Kind.FILL;
  }

  static boolean suitsPiece(Order order, Unit unit) {
    return switch (order.kind()) {
      case RANDOM -> unit.is(PieceType.ARMY);
      case FILL -> unit.capacity() > 0;
      case AWAKE, SENTRY, MOVE, DIRECTION -> true;
    };
  }

  static boolean suitsCity(Order order) {
    return order.kind() != Order.Kind.RANDOM && order.kind() != Order.Kind.FILL;
  }

  static boolean isOnMap(Order order, Size size) {
    return order.target().map(size::contains).orElse(true);
  }

  static void give(Draft draft, Unit unit, Order order) {
    draft.put(unit.withOrder(order));
    act(draft, unit.number());
  }

  static void giveCity(Draft draft, int square, Order order) {
    Town city = requireNonNull(draft.own().city(square));
    draft.setSide(draft.mover(), draft.own().withCity(city.withOrder(order)));
  }

  static void wakeCargo(Draft draft, Unit ship) {
    for (int passenger : ship.cargo()) {
      wake(draft, draft.own().unit(passenger));
    }
  }

  /** Makes the player's own step. It ends an order to stay in place, and resumes one to travel. */
  static void stepByHand(Draft draft, Unit unit, Direction direction) {
    Movement.step(
        draft, staysInPlace(unit.order()) ? unit.withOrder(Order.AWAKE) : unit, direction);
    if (unit.order().kind() != Order.Kind.AWAKE && hasSteps(draft, unit.number())) {
      act(draft, unit.number());
    }
  }

  /** Lets the mover's pieces act on their orders, oldest first. */
  static void actAll(Draft draft) {
    for (Unit unit : draft.own().units()) {
      if (unit.order().kind() != Order.Kind.AWAKE && hasSteps(draft, unit.number())) {
        act(draft, unit.number());
      }
    }
  }

  private static boolean hasSteps(Draft draft, int number) {
    Unit unit = draft.own().find(number);
    return unit != null && unit.stepsLeft() > 0 && !draft.clock().isOver();
  }

  private static void act(Draft draft, int number) {
    boolean stepped = actOnce(draft, draft.own().unit(number));
    while (stepped && hasSteps(draft, number)) {
      stepped = actOnce(draft, draft.own().unit(number));
    }
  }

  /** Returns whether the piece traveled a step, and so may travel another. */
  private static boolean actOnce(Draft draft, Unit unit) {
    if (shouldWake(draft.own(), unit)) {
      wake(draft, unit);
      return false;
    }
    if (unit.stepsLeft() == 0) {
      return false;
    }
    if (unit.order().equals(Order.RANDOM)) {
      Roaming.act(draft, unit);
      return false;
    }
    Optional<Direction> course = course(unit)
        .filter(way -> Forecast.isPeaceful(draft.own(), unit, Squares.step(unit.at(), way)));
    course.ifPresent(way -> Movement.step(draft, unit, way));
    return course.isPresent();
  }

  private static boolean shouldWake(Side side, Unit unit) {
    return switch (unit.order().kind()) {
      case AWAKE -> false;
      case RANDOM -> unit.isAboard();
      case SENTRY, DIRECTION -> seesEnemy(side, unit);
      case MOVE -> seesEnemy(side, unit) || Movement.hasArrived(unit);
      case FILL -> seesEnemy(side, unit) || unit.room() == 0;
    };
  }

  private static boolean seesEnemy(Side side, Unit unit) {
    return Squares.anyAround(unit.at(), square -> side.chart().enemy(square) != null);
  }

  private static Optional<Direction> course(Unit unit) {
    Order order = unit.order();
    return order
        .direction()
        .or(() -> order.target().map(target -> Squares.toward(unit.at(), Squares.of(target))));
  }

  private static void wake(Draft draft, Unit unit) {
    draft.put(unit.withOrder(Order.AWAKE));
  }
}
