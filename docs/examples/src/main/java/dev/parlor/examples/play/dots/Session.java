package dev.parlor.examples.play.dots;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.LimitExceededException;
import dev.parlor.core.Match;
import dev.parlor.dots.Dots;
import dev.parlor.dots.DotsState;
import dev.parlor.dots.Hint;
import dev.parlor.dots.Line;
import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.MatchFile;
import dev.parlor.examples.play.Options;
import dev.parlor.examples.play.Refusals;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of the program: it obeys each command, and lets the machine reply. */
final class Session {
  private static final int MAX_HINTS = 8;

  private final Console console;
  private final Keyboard keyboard;
  private final Output output;
  private final Board board;
  private final Machine machine;

  /** The K, Q or R that has stopped the present search. */
  private @Nullable Command interruption;

  Session(
      Console console, Options options, Match<DotsState, Line, DotsState> match, MatchFile file) {
    this.console = console;
    keyboard = new Keyboard(console);
    output = new Output(console, file);
    board = new Board(match, file, output);
    machine = new Machine((Dots) match.game(), options, output, this::listen);
  }

  void run() {
    output.println("Dots and Boxes. Type a line's number to draw it, as in 5M. G lets the machine");
    output.println("go first, Y lists the commands, and QUIT leaves.");
    reportingErrors(this::replyAndShow);
    while (true) {
      String line = keyboard.readLine();
      output.copy("> " + line);
      if (Keyboard.isQuit(line)) {
        return;
      }
      reportingErrors(() -> Command.parseLine(line).forEach(this::obey));
    }
  }

  private void reportingErrors(Runnable action) {
    try {
      action.run();
    } catch (IllegalArgumentException | LimitExceededException refusal) {
      // Even a silenced screen shows this.
      console.println(Refusals.sorry(refusal));
    }
  }

  private void obey(Command command) {
    switch (command.letter()) {
      case 'A' -> change(board::toggleBothSides);
      case 'C' -> output.toggleCopy();
      case 'D' -> machine.showPrediction();
      case 'E' -> machine.setDepth(command.number(), false);
      case 'F' -> machine.setDepth(command.number(), true);
      case 'G' -> change(board::toggleFirstPlayer);
      case 'H' -> suggest();
      case 'I' -> board.replay();
      case 'K' -> change(board::restart);
      case 'L' -> board.toggleNumbers();
      case 'M' -> change(() -> board.play(Line.of(command.number())));
      case 'N' -> output.endCopy();
      case 'O' -> output.startCopy(Path.of(command.argument()));
      case 'P' -> board.show();
      case 'Q' -> output.println("No search is under way. QUIT leaves the program.");
      case 'R' -> change(board::revert);
      case 'T' -> board.tryLine(Line.of(command.number()));
      case 'V' -> change(board::keepTry);
      case 'W' -> machine.setWatched(true);
      case 'X' -> machine.setWatched(false);
      case 'Y' -> output.println(Command.HELP);
      case 'Z' -> output.toggleScreen();
      default -> throw new AssertionError(command);
    }
  }

  private void change(Runnable action) {
    action.run();
    replyAndShow();
  }

  private void replyAndShow() {
    while (board.isMachineToMove()) {
      Line line = machine.choose(board.state());
      if (obeyInterruption()) {
        return;
      }
      board.play(line);
      output.println("The machine draws " + line + ".");
    }
    board.show();
  }

  private void suggest() {
    board.dropTry();
    checkArgument(board.state().toMove().isPresent(), "the game is over; K starts again");
    List<Hint> hints = machine.hints(board.state());
    if (!obeyInterruption()) {
      output.println("Lines to consider, best first. A margin counts the boxes still open.");
      hints.stream().limit(MAX_HINTS).forEach(hint -> output.println("  " + hint));
    }
  }

  /** Obeys a key that was pressed during a search, and returns whether the search is to stop. */
  private boolean listen() {
    if (interruption == null) {
      keyboard.poll().ifPresent(command -> {
        switch (command.letter()) {
          case 'K', 'Q', 'R' -> interruption = command;
          default -> reportingErrors(() -> obey(command));
        }
      });
    }
    return interruption != null;
  }

  /** Returns whether a key abandoned the search, and has now changed the game. */
  private boolean obeyInterruption() {
    Command command = interruption;
    interruption = null;
    if (command == null) {
      return false;
    }
    if (command.letter() == 'K' || (command.letter() == 'R' && board.canRevert())) {
      obey(command);
      return true;
    }
    output.println("The search is stopped.");
    return false;
  }
}
