package dev.parlor.empire.rules;

import dev.parlor.empire.Command;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.War;

/** Plays one command. */
public final class Referee {
  private Referee() {}

  public static War play(War war, Command command) {
    Legality.check(war.knownTo(war.clock().mover()), command);
    Draft draft = new Draft(war);
    if (command instanceof Command.Step step) {
      Orders.stepByHand(draft, draft.own().unit(step.piece()), step.direction());
    } else if (command instanceof Command.Stay stay) {
      Movement.giveUpSteps(draft, draft.own().unit(stay.piece()));
    } else if (command instanceof Command.Build build) {
      Production.choose(draft, Squares.of(build.city()), build.product());
    } else if (command instanceof Command.PieceOrder given) {
      Orders.give(draft, given.piece(), given.order());
    } else if (command instanceof Command.CityOrder given) {
      Orders.giveCity(draft, Squares.of(given.city()), given.order());
    } else if (command instanceof Command.WakeCargo wake) {
      Orders.wakeCargo(draft, wake.ship());
    } else if (command instanceof Command.End) {
      Turns.end(draft, 0);
    } else if (command instanceof Command.Grant grant) {
      Turns.end(draft, grant.turns());
    } else {
      Endings.resign(draft);
    }
    return draft.toWar();
  }
}
