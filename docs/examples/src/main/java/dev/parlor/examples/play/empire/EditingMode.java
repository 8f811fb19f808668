package dev.parlor.examples.play.empire;

import dev.parlor.empire.City;
import dev.parlor.empire.Command;
import dev.parlor.empire.Direction;
import dev.parlor.empire.EmpireView;
import dev.parlor.empire.Order;
import dev.parlor.empire.Piece;
import dev.parlor.empire.Square;
import java.util.Optional;

/**
 * The mode in which a cursor picks the pieces and cities to look at or to give orders. As in the
 * manual, it cannot reach a piece that is in a city or aboard a ship.
 */
final class EditingMode extends Mode {
  private static final String HINT = "QWEADZXC move the cursor, H is for help, and O goes back.";

  private static final String HELP = """
      Q W E
      A   D    Move the cursor. The arrows and the keypad work too.
      Z X C

      For the piece or city under the cursor:
      ?  show it                       Y  change what the city builds
      K  wake up                       S  stand sentry
      L  roam at random (armies)       I  keep going in the direction typed next
      M  go to a square: move the cursor there, and type H

      A city passes its order on to the fighters that land or are built in it.

      P  show a sector    R  show the round    O  leave the editor
      """;

  private Square cursor;

  EditingMode(Session session, Screen screen, Square cursor) {
    super(session, screen);
    this.cursor = cursor;
  }

  /** Edits until the player leaves the mode or the game ends. */
  void run() {
    screen.say(HINT);
    while (!session.isOver()) {
      char key = askKey("Editing");
      switch (key) {
        case 'K' -> give(cursor, Order.AWAKE);
        case 'S' -> give(cursor, Order.SENTRY);
        case 'L' -> give(cursor, Order.RANDOM);
        case 'I' -> askDirectionOrder().ifPresent(order -> give(cursor, order));
        case 'M' -> askTarget();
        case 'Y' -> changeProduct();
        case '?' -> describeCursor();
        case 'R' -> sayRound();
        case 'H' -> screen.showHelp(HELP);
        case 'O' -> {
          return;
        }
        default -> moveCursor(key, HINT);
      }
    }
  }

  private char askKey(String activity) {
    screen.follow(cursor);
    return screen.askKey(activity + " at " + cursor + ":");
  }

  private void moveCursor(char key, String hintForOtherKeys) {
    Optional<Direction> way = direction(key);
    if (way.isPresent()) {
      EmpireView view = session.view();
      cursor = Square.of(
          Math.max(0, Math.min(cursor.row() + way.get().rowStep(), view.rowCount() - 1)),
          Math.max(0, Math.min(cursor.column() + way.get().columnStep(), view.columnCount() - 1)));
    } else if (key != 'P') {
      screen.say(hintForOtherKeys);
    } else if (askSector()) {
      cursor = screen.center();
    }
  }

  private void askTarget() {
    Square from = cursor;
    if (!hasOwn(from)) {
      return;
    }
    String hint = "Move the cursor to the target and type H, or type O to cancel.";
    screen.say(hint);
    for (char key = askKey("Target"); key != 'O'; key = askKey("Target")) {
      if (key == 'H') {
        give(from, Order.move(cursor));
        return;
      }
      moveCursor(key, hint);
    }
  }

  private void give(Square square, Order order) {
    if (!hasOwn(square)) {
      return;
    }
    Command command = session.view().cityAt(square).isPresent()
        ? Command.order(square, order)
        : Command.order(outermostPiece(square).number(), order);
    if (play(command)) {
      screen.say("Order given at " + square + ": " + order + ".");
    }
  }

  private Piece outermostPiece(Square square) {
    return session.view().piecesAt(square).stream()
        .filter(piece -> piece.aboard().isEmpty())
        .findFirst()
        .orElseThrow();
  }

  private void changeProduct() {
    Optional<City> city = session.view().cityAt(cursor);
    if (city.isEmpty()) {
      screen.refuse("you have no city at " + cursor);
    } else {
      askProduct(city.get());
      describe(cursor);
    }
  }

  private void describeCursor() {
    if (hasOwn(cursor)) {
      describe(cursor);
    }
  }

  /** Returns whether the player has a city or a piece on a square, and says so if not. */
  private boolean hasOwn(Square square) {
    EmpireView view = session.view();
    boolean isEmpty = view.cityAt(square).isEmpty() && view.piecesAt(square).isEmpty();
    if (isEmpty) {
      screen.refuse("you have nothing at " + square);
    }
    return !isEmpty;
  }
}
