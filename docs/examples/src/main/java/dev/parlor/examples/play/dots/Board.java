package dev.parlor.examples.play.dots;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.Match;
import dev.parlor.dots.Dots;
import dev.parlor.dots.DotsState;
import dev.parlor.dots.Line;
import dev.parlor.dots.PictureStyle;
import dev.parlor.examples.play.MatchFile;
import java.util.Optional;
import java.util.OptionalInt;

/** The game in play, with any line that is being tried. */
final class Board {
  private static final int PLAYER = 0;
  private static final int MACHINE = 1;

  private final Output output;
  private final MatchFile file;
  private Match<DotsState, Line, DotsState> match;
  private Optional<Match<DotsState, Line, DotsState>> killed = Optional.empty();
  private Optional<Line> tried = Optional.empty();
  private boolean numbered = true;
  private boolean playsBothSides;

  Board(Match<DotsState, Line, DotsState> match, MatchFile file, Output output) {
    this.match = match;
    this.file = file;
    this.output = output;
  }

  DotsState state() {
    return match.state();
  }

  boolean isMachineToMove() {
    return !playsBothSides && match.toMove().equals(OptionalInt.of(MACHINE));
  }

  void play(Line line) {
    change(match.play(line));
  }

  void tryLine(Line line) {
    dropTry();
    DotsState after = match.play(line).state();
    tried = Optional.of(line);
    show(after);
    output.println("V keeps line " + line + ", and R takes it back.");
  }

  void keepTry() {
    checkArgument(tried.isPresent(), "no line is being tried; 12T tries line 12");
    play(tried.orElseThrow());
  }

  void dropTry() {
    tried = Optional.empty();
  }

  boolean canRevert() {
    return tried.isPresent() || hasTurnToRevert() || killed.isPresent();
  }

  private boolean hasTurnToRevert() {
    return playsBothSides ? !match.moves().isEmpty() : hasPlayerMoved();
  }

  /** Takes back the latest of these: a line that is being tried, a turn, or a restart. */
  void revert() {
    checkArgument(canRevert(), "there is no turn to take back");
    if (tried.isPresent()) {
      dropTry();
    } else if (hasTurnToRevert()) {
      change(match.undoTurn(playsBothSides ? match.undo().toMove().orElseThrow() : PLAYER));
    } else {
      change(killed.orElseThrow());
      killed = Optional.empty();
    }
  }

  void restart() {
    if (hasPlayerMoved()) {
      killed = Optional.of(match);
    }
    change(match.restart());
  }

  void toggleFirstPlayer() {
    dropTry();
    checkArgument(!hasPlayerMoved(), "G works only before your first move; K starts again");
    int first = 1 - match.restart().toMove().orElse(PLAYER);
    change(Match.start(((Dots) match.game()).withFirstPlayer(first), 0));
    output.println(first == PLAYER ? "You go first." : "The machine goes first.");
  }

  private boolean hasPlayerMoved() {
    return match
        .replay()
        .limit(match.moves().size())
        .anyMatch(before -> before.toMove().equals(OptionalInt.of(PLAYER)));
  }

  void toggleBothSides() {
    playsBothSides = !playsBothSides;
    output.println(playsBothSides ? "You play both sides." : "The machine plays M again.");
  }

  void toggleNumbers() {
    numbered = !numbered;
    show();
  }

  void replay() {
    dropTry();
    checkArgument(match.isOver(), "I replays only a finished game");
    for (DotsState state : match.replay().toList()) {
      state.lastMove().ifPresent(line -> output.println("Line " + line + ":"));
      show(state);
    }
  }

  void show() {
    show(tried.map(match::play).orElse(match).state());
  }

  private void show(DotsState state) {
    PictureStyle style = PictureStyle.manual(PLAYER).withLineNumbers(numbered);
    output.println("\n" + state.picture(style).stripTrailing());
    state.outcome().ifPresent(outcome -> {
      String result = outcome.winners().contains(PLAYER) ? "You win" : "The machine wins";
      output.println(
          (outcome.winners().isEmpty() ? "A draw" : result) + ". K starts again, and I replays.");
    });
  }

  private void change(Match<DotsState, Line, DotsState> next) {
    match = next;
    dropTry();
    file.autosave(match);
  }
}
