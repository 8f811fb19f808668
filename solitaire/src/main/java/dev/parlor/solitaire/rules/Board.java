package dev.parlor.solitaire.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.parlor.core.IllegalMoveException;
import dev.parlor.core.Outcome;
import dev.parlor.solitaire.Hole;
import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.PegBoard;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The one implementation of {@link PegBoard}, and the rules of a jump.
 *
 * @param goal the holes where the last peg may stand: one, or all
 */
public record Board(Layout layout, long pegs, long goal) implements PegBoard {
  /** Returns a board with its layout's standard goal. */
  public static Board of(Layout layout, long pegs) {
    return new Board(layout, pegs, layout.standardGoal());
  }

  public static Board from(PegBoard board) {
    return (Board) requireNonNull(board, "board");
  }

  /** Returns the pegs of an English board, and refuses any other. */
  public static long englishPegs(PegBoard board) {
    Board own = from(board);
    checkArgument(
        own.layout.equals(Layout.ENGLISH), "expected the English board, found %s", own.layout);
    return own.pegs;
  }

  public List<Jump> legalJumps() {
    return layout.jumps().stream()
        .filter(jump -> jump.isLegal(pegs))
        .map(JumpBits::jump)
        .toList();
  }

  public Board play(Jump jump) {
    requireNonNull(jump, "jump");
    for (JumpBits candidate : layout.jumps()) {
      if (candidate.isLegal(pegs) && candidate.jump().equals(jump)) {
        return withPegs(pegs ^ candidate.touched());
      }
    }
    throw explainRefusal(jump);
  }

  private IllegalMoveException explainRefusal(Jump jump) {
    if (isOver()) {
      return refusal("game-over", jump, "the game is over");
    }
    for (Hole end : List.of(jump.from(), jump.to())) {
      if (!layout.contains(end)) {
        return refusal("no-such-hole", jump, layout + " has no hole " + end);
      }
    }
    if (layout.jumps().stream().noneMatch(candidate -> candidate.jump().equals(jump))) {
      return refusal("not-a-jump", jump, "a peg jumps in a straight line over exactly one hole");
    }
    if (!hasPeg(jump.from())) {
      return refusal("no-peg", jump, "there is no peg in " + jump.from());
    }
    return hasPeg(jump.over())
        ? refusal("hole-taken", jump, jump.to() + " already holds a peg")
        : refusal("nothing-to-jump", jump, "there is no peg in " + jump.over() + " to jump over");
  }

  private static IllegalMoveException refusal(String code, Jump jump, String reason) {
    return new IllegalMoveException(code, "cannot play " + jump + ": " + reason);
  }

  private boolean isOver() {
    return layout.jumps().stream().noneMatch(jump -> jump.isLegal(pegs));
  }

  public Board withPegs(long newPegs) {
    return new Board(layout, newPegs, goal);
  }

  @Override
  public List<Hole> holes() {
    return layout.holes();
  }

  @Override
  public int pegCount() {
    return Long.bitCount(pegs);
  }

  @Override
  public boolean hasPeg(Hole hole) {
    return (pegs & layout.bitOf(hole)) != 0;
  }

  @Override
  public Board withPeg(Hole hole) {
    return withPegs(pegs | layout.bitOf(hole));
  }

  @Override
  public Board withoutPeg(Hole hole) {
    return withPegs(pegs & ~layout.bitOf(hole));
  }

  @Override
  public Board complement() {
    return withPegs(pegs ^ layout.allHoles());
  }

  @Override
  public Optional<Hole> finish() {
    return goal == layout.allHoles() ? Optional.empty() : Optional.of(layout.holeOf(goal));
  }

  @Override
  public Board withFinish(String hole) {
    return withFinish(Hole.parse(hole));
  }

  @Override
  public Board withFinish(Hole hole) {
    return new Board(layout, pegs, layout.bitOf(hole));
  }

  @Override
  public Board withAnyFinish() {
    return new Board(layout, pegs, layout.allHoles());
  }

  @Override
  public boolean isSolved() {
    return pegCount() == 1 && (pegs & goal) != 0;
  }

  @Override
  public OptionalInt toMove() {
    return isOver() ? OptionalInt.empty() : OptionalInt.of(0);
  }

  @Override
  public Optional<Outcome> outcome() {
    return isOver()
        ? Optional.of(Outcome.of(isSolved() ? List.of(0) : List.of(), List.of(pegCount())))
        : Optional.empty();
  }

  @Override
  public String picture(boolean labeled) {
    return Drawing.picture(layout, pegs, labeled);
  }

  /** Returns the pegs in a few words: the one vacancy, or else their number. */
  public String summary() {
    long empty = complement().pegs;
    return Long.bitCount(empty) == 1 ? "vacancy " + layout.holeOf(empty) : pegCount() + " pegs";
  }

  /** Returns the goal as text: a hole's name, or {@link Drawing#ANYWHERE}. */
  public String goalName() {
    return finish().map(Hole::toString).orElse(Drawing.ANYWHERE);
  }

  /** Returns this board with the goal that {@link #goalName} wrote. */
  public Board withGoalNamed(String name) {
    return name.equals(Drawing.ANYWHERE) ? withAnyFinish() : withFinish(name);
  }

  @Override
  public String toString() {
    return goal == layout.standardGoal()
        ? picture()
        : picture() + Drawing.FINISH + " " + goalName() + "\n";
  }
}
