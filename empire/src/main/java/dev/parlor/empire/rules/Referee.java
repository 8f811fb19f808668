package dev.parlor.empire.rules;

import dev.parlor.empire.Command;
import dev.parlor.empire.Command.Kind;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.model.War;

/** Plays one command. */
public final class Referee {
  private Referee() {}

  public static War play(War war, Command command) {
    Legality.check(war.knownTo(war.clock().mover()), command);
    Draft draft = new Draft(war);
    carryOut(draft, command);
    return draft.toWar();
  }

  private static void carryOut(Draft draft, Command command) {
    Kind kind = command.kind();
    if (kind == Kind.STEP) {
      Orders.stepByHand(draft, piece(draft, command), command.direction().orElseThrow());
    } else if (kind == Kind.STAY) {
      Movement.giveUpSteps(draft, piece(draft, command));
    } else if (kind == Kind.BUILD) {
      Production.choose(draft, city(command), command.product().orElseThrow());
    } else if (kind == Kind.PIECE_ORDER) {
      Orders.give(draft, piece(draft, command), command.order().orElseThrow());
    } else if (kind == Kind.CITY_ORDER) {
      Orders.giveCity(draft, city(command), command.order().orElseThrow());
    } else if (kind == Kind.WAKE_CARGO) {
      Orders.wakeCargo(draft, piece(draft, command));
    } else if (kind == Kind.END || kind == Kind.GRANT) {
      Turns.end(draft, command.freeTurnCount().orElse(0));
    } else if (kind == Kind.RESIGN) {
      Endings.resign(draft);
    } else {
      throw new AssertionError("no rule carries out " + command);
    }
  }

  private static Unit piece(Draft draft, Command command) {
    return draft.own().unit(command.piece().orElseThrow());
  }

  private static int city(Command command) {
    return Squares.of(command.city().orElseThrow());
  }
}
