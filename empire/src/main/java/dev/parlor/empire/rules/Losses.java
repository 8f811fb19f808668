package dev.parlor.empire.rules;

import dev.parlor.empire.model.Event;
import dev.parlor.empire.model.Unit;
import java.util.List;

/** Takes pieces off the map. */
final class Losses {
  private Losses() {}

  /** Reports the loss of a piece on a square, and removes it with its cargo. */
  static void destroy(Draft draft, int seat, Unit unit, int square, Event cause) {
    draft.report(seat, cause, square, unit);
    remove(draft, seat, unit.number(), square);
  }

  /** Removes a piece whose loss has been reported, and reports and removes its cargo. */
  static void remove(Draft draft, int seat, int number, int square) {
    Unit unit = draft.side(seat).unit(number);
    for (int passenger : unit.cargo()) {
      destroy(draft, seat, draft.side(seat).unit(passenger), square, Event.LOST_WITH_SHIP);
    }
    Cargo.strikeOffList(draft, seat, unit);
    draft.setSide(seat, draft.side(seat).withoutUnit(number));
  }

  /** Destroys the newest cargo until the rest fits, and returns whether any was lost. */
  static boolean shedCargo(Draft draft, int seat, int shipNumber, int square) {
    Unit ship = draft.side(seat).unit(shipNumber);
    List<Integer> surplus = ship.cargo().reverse().subList(0, Math.max(0, -ship.room()));
    for (int passenger : surplus) {
      destroy(draft, seat, draft.side(seat).unit(passenger), square, Event.LOST_OVERBOARD);
    }
    return !surplus.isEmpty();
  }
}
