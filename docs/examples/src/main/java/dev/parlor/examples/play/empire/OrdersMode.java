package dev.parlor.examples.play.empire;

import com.google.common.primitives.Ints;
import dev.parlor.core.Outcome;
import dev.parlor.empire.Command;
import dev.parlor.empire.EmpireView;
import java.util.List;

/** The mode in which the program starts, and from which the other two are entered. */
final class OrdersMode extends Mode {
  private static final int MAX_FREE_MOVES = 500;

  private static final String HINT = "Type M to move, H for help, or Q to save and quit.";

  private static final String HELP = """
      Build pieces in your cities, take more cities with armies, and destroy the
      computer. You see only what is next to your own pieces and cities.

      M, O  move your pieces, round after round     P  show a sector
      J     edit orders and production              T  show the whole map
      C     give the computer a free move           R  show the round
      N     give it many (try 50 at the start)      V  save
      H     help, which each mode has               Q  save and quit

      . sea    + land    * neutral city    O your city    X the computer's city

                  yours  enemy  steps  hits  rounds to build
      army          A      1      1      1      5    takes a city one time in two
      fighter       F      2      4      1     10    has fuel for 20 steps
      destroyer     D      3      2      3     20
      submarine     S      4      2      2     25    takes three hits with a blow
      transport     T      5      2      3     30    carries six armies
      cruiser       R      6      2      8     50
      carrier       C      7      2      8     60    carries eight fighters
      battleship    B      8      2     12     75

      A square is written as row and column: 2345 is row 23, column 45.
      """;

  private final MovementMode movement;

  OrdersMode(Session session, Screen screen) {
    super(session, screen);
    this.movement = new MovementMode(session, screen);
  }

  /** Takes orders until the player quits or the game ends. */
  void run() {
    screen.say(HINT);
    while (!session.isOver()) {
      switch (screen.askKey("Your orders?")) {
        case 'M', 'O' -> movement.run();
        case 'J' -> new EditingMode(session, screen, screen.focus()).run();
        case 'C' -> grant(1);
        case 'N' -> askForGrant();
        case 'P' -> askSector();
        case 'T' -> screen.showWholeMap();
        case 'R' -> sayRound();
        case 'V' -> screen.say(session.save());
        case 'H', '?' -> screen.showHelp(HELP);
        case 'Q' -> {
          return;
        }
        default -> screen.say(HINT);
      }
    }
    screen.say(result(session.view()));
    screen.draw();
  }

  private void askForGrant() {
    Integer moves = Ints.tryParse(screen.askLine("How many free moves?"));
    if (moves == null || moves < 1 || moves > MAX_FREE_MOVES) {
      screen.refuse("the computer can have 1 to " + MAX_FREE_MOVES + " free moves");
    } else {
      grant(moves);
    }
  }

  /** A grant ends the turn, so the player first gets to finish it. */
  private void grant(int moves) {
    if (!session.view().awaitingPieces().isEmpty()) {
      screen.say("Move your own pieces first.");
    }
    if (movement.finishTurn() && play(Command.grant(moves))) {
      screen.say("The computer has had " + moves + (moves == 1 ? " free move." : " free moves."));
    }
  }

  private static String result(EmpireView view) {
    Outcome outcome = view.outcome().orElseThrow();
    String verdict = outcome.winners().equals(List.of(0))
        ? "You have won"
        : outcome.winners().equals(List.of(1)) ? "The computer has won" : "The war is drawn";
    return verdict + " in round " + view.round() + ". Cities: yours " + outcome.score(0)
        + ", the computer's " + outcome.score(1) + ".";
  }
}
