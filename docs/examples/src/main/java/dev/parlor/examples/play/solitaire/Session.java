package dev.parlor.examples.play.solitaire;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Suppliers;
import dev.parlor.core.GameType;
import dev.parlor.core.Games;
import dev.parlor.core.Match;
import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.MatchFile;
import dev.parlor.examples.play.Options;
import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.PegBoard;
import dev.parlor.solitaire.Solitaire;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;

/** One game and its file. Typed commands and the arrow keys both play it. */
final class Session {
  private static final GameType TYPE = Games.typeNamed("solitaire");

  private final MatchFile file;
  private final Supplier<Advisor> advisor;
  private Match<PegBoard, Jump, PegBoard> match;

  private Session(Match<PegBoard, Jump, PegBoard> match, MatchFile file) {
    this.match = match;
    this.file = file;
    // An advisor may build a table, so it waits for the first question.
    this.advisor = Suppliers.memoize(() -> new Advisor(match.state()));
  }

  /** Starts or resumes the game that some options describe. */
  static Session open(Console console, List<String> words) {
    Options options = Options.parse(words, TYPE, "seed", "file");
    MatchFile file = new MatchFile(console, options, TYPE);
    return new Session(
        file.resume(Solitaire.english()).orElseGet(() -> newMatch(console, options)), file);
  }

  static Session startingFrom(Console console, PegBoard board) {
    return new Session(
        Match.start(Solitaire.of(board), 0),
        new MatchFile(console, Options.parse(List.of(), TYPE), TYPE));
  }

  private static Match<PegBoard, Jump, PegBoard> newMatch(Console console, Options options) {
    Solitaire game = (Solitaire) TYPE.create(options.forGame(TYPE));
    long seed = options.seed().orElseGet(() -> ThreadLocalRandom.current().nextLong(1_000_000));
    Match<PegBoard, Jump, PegBoard> match = Match.start(game, seed);
    if (!game.equals(Solitaire.of(match.state()))) {
      console.println("This is the puzzle of seed=" + seed + ".");
    }
    return match;
  }

  MatchFile file() {
    return file;
  }

  Match<PegBoard, Jump, PegBoard> match() {
    return match;
  }

  PegBoard board() {
    return match.state();
  }

  PegBoard start() {
    return match.restart().state();
  }

  List<Jump> legalJumps() {
    return match.game().legalMoves(board());
  }

  /** Plays all the jumps, or none if the rules refuse one. */
  void play(List<Jump> jumps) {
    Match<PegBoard, Jump, PegBoard> after = match;
    for (Jump jump : jumps) {
      after = after.play(jump);
    }
    match = after;
    file.autosave(match);
  }

  void undo(int count) {
    int played = match.moves().size();
    checkArgument(played > 0, "no jump has been played");
    checkArgument(count <= played, "undo can take back %s at most", played);
    for (int undone = 0; undone < count; undone++) {
      match = match.undo();
    }
    file.autosave(match);
  }

  void restart() {
    match = match.restart();
    file.autosave(match);
  }

  String canWin() {
    return advisor.get().canWin(match);
  }

  String hint() {
    return advisor.get().hint(match);
  }

  String solution() {
    return advisor.get().solution(match);
  }

  /** Returns the number of pegs, and the goal or how the game ended. */
  String status() {
    PegBoard board = board();
    String pegs = board.pegCount() == 1 ? "1 peg" : board.pegCount() + " pegs";
    if (match.isOver()) {
      return pegs + (board.isSolved() ? ". You win!" : ", and no jump is left. You have lost.");
    }
    return pegs + ". "
        + board
            .goal()
            .map(goal -> goal.pegCount() == 1
                ? "Leave the last in " + board.finish().orElseThrow()
                : "Leave just " + goal.holes().stream().filter(goal::hasPeg).toList())
            .orElse("Leave the last anywhere")
        + ".";
  }
}
