package dev.parlor.examples.play.labyrinth;

import dev.parlor.core.Bot;
import dev.parlor.core.FormatException;
import dev.parlor.core.IllegalMoveException;
import dev.parlor.core.Match;
import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.MatchFile;
import dev.parlor.examples.play.Refusals;
import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Announcement;
import dev.parlor.labyrinth.LabyrinthMap;
import dev.parlor.labyrinth.LabyrinthState;
import dev.parlor.labyrinth.LabyrinthView;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Plays one game: it takes each seat's moves and announces the answers. All players hear every
 * answer, so people who share the screen have no secrets to keep from each other.
 */
final class GameMaster {
  private static final String KEYS = """
      Step with 8 up, 6 right, 2 down and 4 left, or with the arrows.
      5 shoots, 1 builds a wall and 0 breaks one; then give the direction.
      m map   l log   p pass   r resign   s save   q quit   h help""";

  private static final String RULES = """
      Carry the true treasure to the Exit. A false one looks the same until then.
      A turn is three moves. Shots and walls use supplies, which the Arsenal gives.
      A river carries you one square on, and a wormhole sends you to the next one.
      In the Forest, robbers take your treasure. If you are shot, you miss 3 turns.

      On your map, @ is you, $ a treasure, ? a guess, and dots are an untried side.
      L land   l land or Forest   F Forest   A Arsenal   E Exit
      R river   D delta   W wormhole
      """;

  private static final int ENTRIES_REPEATED_ON_RETURN = 20;
  private static final Duration PAUSE_TO_WATCH = Duration.ofMillis(150);

  /** Walls can make a game endless, and nobody can stop the bots through a pipe. */
  private static final int MOST_UNATTENDED_MOVES = 100_000;

  private final Console console;
  private final Keypad keypad;
  private final List<Bot<LabyrinthView, Action>> bots;
  private final MatchFile file;
  private Match<LabyrinthState, Action, LabyrinthView> match;
  private long announced;
  private int unattendedMoves;

  GameMaster(
      Console console,
      Match<LabyrinthState, Action, LabyrinthView> match,
      List<Bot<LabyrinthView, Action>> bots,
      MatchFile file) {
    this.console = console;
    this.keypad = new Keypad(console);
    this.match = match;
    this.bots = bots;
    this.file = file;
  }

  void run() {
    console.println(KEYS);
    announceSince(Math.max(0, match.view(0).logEnd() - ENTRIES_REPEATED_ON_RETURN));
    boolean goesOn = true;
    while (goesOn && !match.isOver()) {
      LabyrinthView view = match.view(match.toMove().orElseThrow());
      goesOn = isBot(view.seat()) ? letBotMove(view) : takeCommand(view);
    }
    if (match.isOver()) {
      console.println("\nThe labyrinth, where * is the true treasure and $ a false one:");
      console.print(match.state().picture());
    }
  }

  /** A name such as Bot or bot2 marks a bot's seat, so a saved match needs nothing more. */
  private boolean isBot(int seat) {
    return match.state().names().get(seat).matches("(?i)bot ?\\d*");
  }

  /** Plays a bot's move, and returns false if the bots play alone and should stop. */
  private boolean letBotMove(LabyrinthView view) {
    play(bots.get(view.seat()).choose(view));
    boolean isAttended = IntStream.range(0, match.playerCount())
        .anyMatch(seat -> !isBot(seat) && !match.game().hasResigned(match.state(), seat));
    if (isAttended) {
      return true;
    }
    if (++unattendedMoves == 1 && console.isInteractive()) {
      console.println("(The bots play on their own. Any key quits.)");
    } else if (unattendedMoves == MOST_UNATTENDED_MOVES) {
      console.println("The bots stop after " + MOST_UNATTENDED_MOVES + " moves on their own.");
      return false;
    }
    return console.pollKey(PAUSE_TO_WATCH).isEmpty();
  }

  /** Carries out a person's next command, and returns false if it was to quit. */
  private boolean takeCommand(LabyrinthView view) {
    String command = keypad.next("Move " + (4 - view.movesLeft()) + " of 3: ");
    switch (command) {
      case "" -> {}
      case "quit" -> {
        return false;
      }
      case "help" -> console.println(RULES + "\n" + KEYS);
      case "map" -> console.print(LabyrinthMap.of(view).picture());
      case "log" -> announceSince(0);
      case "save" -> console.println(file.save(match));
      default -> tryMove(command);
    }
    return true;
  }

  private void tryMove(String command) {
    try {
      play(Action.parse(command));
    } catch (FormatException notAMove) {
      console.println(Refusals.sorry("that is no command") + "\n" + KEYS);
    } catch (IllegalMoveException refusal) {
      console.println(Refusals.sorry(refusal));
    }
  }

  private void play(Action action) {
    match = match.play(action);
    file.saveLater(match);
    announceSince(announced);
  }

  private void announceSince(long number) {
    LabyrinthView news = match.view(0).since(number);
    for (Announcement heard : news.log()) {
      console.println(
          (heard.kind() == Announcement.Kind.TURN_BEGAN ? "\n" : "") + heard.sentence());
    }
    announced = news.logEnd();
  }
}
