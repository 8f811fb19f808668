package dev.parlor.empire.rules;

import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Clock;
import dev.parlor.empire.model.Event;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.model.War;

/**
 * A turn is repair and sight, then standing orders, then the player's commands, then production.
 */
final class Turns {
  private Turns() {}

  static void end(Draft draft, int grant) {
    endMovement(draft);
    Production.work(draft);
    Clock clock = draft.clock();
    int turn = clock.turn() + 1;
    if (clock.grantedTurns() > 1) {
      begin(draft, new Clock(clock.round(), turn, clock.mover(), clock.grantedTurns() - 1, null));
    } else if (clock.isLastToMove(draft.options)) {
      Endings.endAtRoundLimit(draft);
    } else {
      int next = War.enemyOf(clock.mover());
      int round = next == 0 ? clock.round() + 1 : clock.round();
      begin(draft, new Clock(round, turn, next, grant == 0 ? 0 : grant + 1, null));
    }
  }

  private static void endMovement(Draft draft) {
    Side side = draft.own();
    for (Unit unit : side.units()) {
      if (unit.is(PieceType.ARMY) && side.isInCity(unit)) {
        Losses.destroy(draft, draft.mover(), unit, unit.at(), Event.STAYED_IN_CITY);
      } else if (unit.stepsLeft() > 0 && side.isAirborne(unit)) {
        Movement.giveUpSteps(draft, unit);
      }
    }
    draft.setSide(draft.mover(), draft.own().withEachUnit(unit -> unit.withStepsLeft(0)));
  }

  private static void begin(Draft draft, Clock clock) {
    draft.setClock(clock);
    Side side = draft.own();
    draft.setSide(draft.mover(), side.withEachUnit(unit -> ready(draft, repaired(side, unit))));
    Sight.lookEverywhere(draft, draft.mover());
    Orders.actAll(draft);
  }

  private static Unit repaired(Side side, Unit unit) {
    boolean mending = unit.hits() < unit.type().maxHits() && side.isInCity(unit);
    return mending ? unit.withHits(unit.hits() + 1) : unit;
  }

  static Unit ready(Draft draft, Unit unit) {
    return unit.withStepsLeft(draft.options.steps(unit));
  }
}
