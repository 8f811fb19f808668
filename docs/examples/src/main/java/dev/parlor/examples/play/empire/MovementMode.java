package dev.parlor.examples.play.empire;

import dev.parlor.empire.Command;
import dev.parlor.empire.Direction;
import dev.parlor.empire.EmpireView;
import dev.parlor.empire.Order;
import dev.parlor.empire.Piece;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.Square;
import java.util.List;

/** The mode that asks about each city and piece that awaits a command, round after round. */
final class MovementMode extends Mode {
  /** The most rounds that pass without a question, so that the player is never shut out. */
  private static final int MAX_QUIET_ROUNDS = 20;

  private static final String HINT = "QWEADZXC step, space stays, H is for help, and O goes back.";

  private static final String HELP = """
      Q W E    Step the highlighted piece. The arrows and the keypad work too.
      A   D    Step onto an enemy or a city to attack it, or onto a transport or
      Z X C    carrier to board. A new army must leave its city at once.

      space  stay put for this round
      S      stand sentry until an enemy comes near
      R      roam at random (armies)
      I      keep going in the direction that you type next
      G      wait until full (transports and carriers)
      K      wake all that is aboard
      ?      show hits, fuel and cargo

      J  edit orders and production    P  show a sector
      V  save                          T  show the whole map
      O  go back to "Your orders?", where you can quit
      """;

  private boolean isLeaving;
  private boolean hasGivenHint;
  private int quietRounds;

  MovementMode(Session session, Screen screen) {
    super(session, screen);
  }

  /** Plays rounds until the player leaves the mode or the game ends. */
  void run() {
    quietRounds = 0;
    while (finishTurn()) {
      play(Command.end());
      quietRounds++;
    }
  }

  /** Asks all of this turn's questions, and returns whether the turn is ready to be ended. */
  boolean finishTurn() {
    isLeaving = false;
    while (!session.isOver() && !isLeaving) {
      EmpireView view = session.view();
      if (!view.awaitingCities().isEmpty()) {
        isLeaving = !askProduct(view.awaitingCities().get(0));
        if (isLeaving) {
          screen.say("The city still needs a product. Type M to choose one.");
        }
      } else if (!view.awaitingPieces().isEmpty()) {
        askAbout(view.awaitingPieces().get(0));
      } else if (mayEndRound(view)) {
        return true;
      }
      quietRounds = 0;
    }
    return false;
  }

  /** Asks about a piece until something changes. */
  private void askAbout(Piece piece) {
    if (!hasGivenHint) {
      screen.say(HINT);
      hasGivenHint = true;
    }
    screen.follow(piece.square());
    EmpireView before = session.view();
    while (!isLeaving && session.view().equals(before)) {
      char key = screen.askKey("Round " + before.round() + ", " + piece + ":");
      direction(key).ifPresentOrElse(way -> step(piece, way), () -> command(piece, key));
    }
  }

  private void step(Piece piece, Direction way) {
    EmpireView view = session.view();
    Square to = piece.square().neighbor(way);
    boolean attacksFriend =
        view.odds(piece.number(), way).isPresent() && !view.piecesAt(to).isEmpty();
    boolean docksWithArmies = view.cityAt(to).isPresent()
        && piece.type().carries(PieceType.ARMY)
        && !piece.cargo().isEmpty();
    boolean isWanted;
    if (view.isFatal(piece.number(), way)) {
      isWanted = screen.confirm("The step to " + to + " would destroy this piece.");
    } else if (attacksFriend) {
      isWanted = screen.confirm("The step to " + to + " would attack your own piece.");
    } else {
      isWanted = !docksWithArmies || screen.confirm("Docking would destroy the armies aboard.");
    }
    if (isWanted) {
      play(Command.step(piece.number(), way));
    }
  }

  private void command(Piece piece, char key) {
    int number = piece.number();
    switch (key) {
      case ' ' -> waitWith(piece, Command.stay(number));
      case 'S' -> waitWith(piece, Command.order(number, Order.SENTRY));
      case 'R' -> play(Command.order(number, Order.RANDOM));
      case 'G' -> play(Command.order(number, Order.FILL));
      case 'I' -> askDirectionOrder().ifPresent(order -> play(Command.order(number, order)));
      case 'K' -> play(Command.wakeCargo(number));
      case '?' -> describe(piece.square());
      default -> commandForAnyTime(key, piece.square());
    }
  }

  private void waitWith(Piece piece, Command command) {
    if (!session.view().lossesAtEnd().contains(piece)
        || screen.confirm("Waiting here would destroy this piece.")) {
      play(command);
    }
  }

  private void commandForAnyTime(char key, Square cursor) {
    switch (key) {
      case 'J' -> {
        new EditingMode(session, screen, cursor).run();
        screen.follow(cursor);
      }
      case 'P' -> askSector();
      case 'T' -> screen.showWholeMap();
      case 'V' -> screen.say(session.save());
      case 'H' -> screen.showHelp(HELP);
      case 'O' -> isLeaving = true;
      default -> screen.say(HINT);
    }
  }

  /** A round ends by itself, unless that would cost a piece or the player would miss news. */
  private boolean mayEndRound(EmpireView view) {
    List<Piece> losses = view.lossesAtEnd();
    boolean hasMissedNews = quietRounds > 0 && screen.hasMessages();
    if (losses.isEmpty() && !hasMissedNews && quietRounds < MAX_QUIET_ROUNDS) {
      return true;
    }
    for (Piece piece : losses) {
      screen.follow(piece.square());
      screen.say("Ending the round loses your " + piece + ".");
    }
    while (!isLeaving && session.view().equals(view)) {
      char key = screen.askKey("Round " + view.round() + ": space ends it, J edits, O goes back.");
      if (key == ' ') {
        quietRounds = 0;
        return true;
      }
      commandForAnyTime(key, screen.focus());
    }
    return false;
  }
}
