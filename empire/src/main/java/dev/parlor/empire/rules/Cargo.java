package dev.parlor.empire.rules;

import dev.parlor.empire.Order;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Event;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Unit;
import java.util.List;

/** Keeps ships and their cargo together. In a city nothing is aboard: a ship loads as it leaves. */
final class Cargo {
  private Cargo() {}

  /** Returns the numbers of the pieces that would go along if a piece stepped now. */
  static List<Integer> onDeparture(Side side, Unit ship) {
    if (ship.capacity() == 0 || !ship.cargo().isEmpty() || !side.isInCity(ship)) {
      return ship.cargo();
    }
    return side.unitsAt(ship.at()).stream()
        .filter(unit -> ship.type().carries(unit.type()))
        .limit(ship.capacity())
        .map(Unit::number)
        .toList();
  }

  /** Loads a ship that is about to leave a city, and returns it. */
  static Unit embark(Draft draft, Unit ship) {
    if (ship.capacity() == 0 || !draft.own().isInCity(ship)) {
      return ship;
    }
    Unit loaded = ship.withCargo(onDeparture(draft.own(), ship));
    draft.put(loaded);
    for (int passenger : loaded.cargo()) {
      draft.put(draft.own().unit(passenger).withShip(ship.number()));
    }
    return loaded;
  }

  /** Brings a ship's cargo to the square where the ship now is. */
  static void follow(Draft draft, Unit ship) {
    for (int passenger : ship.cargo()) {
      draft.put(draft.own().unit(passenger).withSquare(ship.at()));
    }
  }

  /** Empties a ship that has docked. Fighters stay in the city, but armies may not enter one. */
  static void unload(Draft draft, Unit ship) {
    for (int number : ship.cargo()) {
      Unit passenger = draft.own().unit(number);
      if (passenger.is(PieceType.ARMY)) {
        Losses.destroy(draft, draft.mover(), passenger, ship.at(), Event.ENTERED_OWN_CITY);
      } else {
        strikeOffList(draft, draft.mover(), passenger);
        draft.put(passenger.withShip(Unit.NO_SHIP));
      }
    }
  }

  /** Adds a piece to a ship's list. A ship that was waiting to fill wakes when it is full. */
  static void addToList(Draft draft, Unit ship, Unit passenger) {
    Unit loaded = ship.plusCargo(passenger.number());
    boolean wakes = loaded.room() == 0 && loaded.order().equals(Order.FILL);
    draft.put(wakes ? loaded.withOrder(Order.AWAKE) : loaded);
  }

  /** Takes a piece off the list of the ship that it was aboard, if any. */
  static void strikeOffList(Draft draft, int seat, Unit passenger) {
    if (passenger.isAboard()) {
      draft.put(seat, draft.side(seat).unit(passenger.ship()).minusCargo(passenger.number()));
    }
  }
}
