package dev.parlor.examples.play.empire;

import dev.parlor.core.IllegalMoveException;
import dev.parlor.empire.City;
import dev.parlor.empire.Command;
import dev.parlor.empire.Direction;
import dev.parlor.empire.Order;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.Square;
import dev.parlor.examples.play.Refusals;
import java.util.Arrays;
import java.util.Optional;

/** The questions and commands that the three modes share. */
abstract class Mode {
  /** The keys of a numeric keypad, and so the arrows, and the manual's letter for each. */
  private static final String KEYPAD = "78946123";

  private static final String LETTERS = "QWEADZXC";

  final Session session;
  final Screen screen;

  Mode(Session session, Screen screen) {
    this.session = session;
    this.screen = screen;
  }

  static Optional<Direction> direction(char key) {
    int onKeypad = KEYPAD.indexOf(key);
    char letter = onKeypad >= 0 ? LETTERS.charAt(onKeypad) : key;
    return Arrays.stream(Direction.values()).filter(way -> way.key() == letter).findFirst();
  }

  /** Plays a command, or says why the rules refuse it. Returns whether it was played. */
  final boolean play(Command command) {
    try {
      session.play(command);
      return true;
    } catch (IllegalMoveException refusal) {
      screen.refuse(Refusals.reason(refusal));
      return false;
    }
  }

  final Optional<Order> askDirectionOrder() {
    Optional<Direction> way = direction(screen.askKey("Which direction (QWEADZXC)?"));
    if (way.isEmpty()) {
      screen.refuse("that is no direction, so nothing has changed");
    }
    return way.map(Order::direction);
  }

  /** Asks what a city is to build, and returns whether the answer was the letter of a piece. */
  final boolean askProduct(City city) {
    screen.follow(city.square());
    screen.say("A army, F fighter, D destroyer, S submarine, T transport, R cruiser, C carrier,");
    screen.say("B battleship. Only armies take cities.");
    char key = screen.askKey("What shall the city at " + city.square() + " build?");
    return Arrays.stream(PieceType.values())
        .filter(type -> type.letter() == key)
        .findFirst()
        .map(type -> play(Command.build(city.square(), type)))
        .orElse(false);
  }

  /** Asks for a sector and shows it. Returns whether the answer was one. */
  final boolean askSector() {
    char key = screen.askKey("Which sector (0 to 4 down the west, 5 to 9 down the east)?");
    if (key < '0' || key > '9') {
      screen.refuse("a sector is a digit from 0 to 9");
      return false;
    }
    screen.showSector(key - '0');
    return true;
  }

  final void sayRound() {
    screen.say("It is round " + session.view().round() + ".");
  }

  /** Says what the player has on a square: a city, and the pieces there. */
  final void describe(Square square) {
    session.view().cityAt(square).ifPresent(city -> screen.say("Your " + city + "."));
    session.view().piecesAt(square).forEach(piece -> screen.say("Your " + piece + "."));
  }
}
