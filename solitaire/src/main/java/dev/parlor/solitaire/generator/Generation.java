package dev.parlor.solitaire.generator;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.parlor.solitaire.EnglishBits.CENTER;

import dev.parlor.core.internal.Controls;
import dev.parlor.solitaire.BoardLevel;
import dev.parlor.solitaire.EnglishBits;
import dev.parlor.solitaire.PegBoard;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/**
 * The order in which levels are made.
 *
 * <p>The files need only the boards that lie on a way from the start to the finish. So we walk from
 * both ends to a middle level and keep what the two walks share there. From those few boards we
 * retrace each walk, and never build the huge levels that lie beyond the middle on either side.
 */
public final class Generation {
  /** A full board has no jump, so no winnable board has more pegs than this. */
  private static final int MOST_PEGS = 32;

  private static final Step BACKWARD_THEN_COMPLEMENT = Step.BACKWARD.thenComplement();

  private final Finish finish;
  private final Sieve sieve;

  private Generation(Finish finish, Controls controls, int stepCount) {
    this.finish = finish;
    this.sieve = new Sieve(finish, controls, stepCount);
  }

  /** Hands over every level of winnable boards, and returns the number of classes. */
  public static long allLevels(Finish finish, Controls controls, Consumer<BoardLevel> receiver) {
    Sieve sieve = new Sieve(finish, controls, MOST_PEGS - 1);
    Level level = Level.of(finish.board(), finish);
    receiver.accept(level);
    long classCount = level.classCount();
    while (level.pegCount() < MOST_PEGS) {
      Level next = sieve.take(Step.BACKWARD, level);
      sieve.discard(level);
      level = next;
      receiver.accept(level);
      classCount += level.classCount();
    }
    return classCount;
  }

  /** Returns the levels of the winnable boards that a start can reach, in no particular order. */
  public static List<Level> levelsFrom(PegBoard start, Finish finish, Controls controls) {
    int word = EnglishBits.encode(start);
    checkWinnable(
        start.pegCount() > 0 && finish.sharesClassWith(word, start.hasPeg(CENTER)), start, finish);
    return isComplement(start, finish)
        ? new Generation(finish, controls, 3 * MOST_PEGS / 2 - 1).levelsFromComplement()
        : new Generation(finish, controls, 2 * start.pegCount() - 1).levelsFrom(start);
  }

  static boolean isComplement(PegBoard start, Finish finish) {
    return start.complement().withAnyFinish().equals(finish.board().withAnyFinish());
  }

  private List<Level> levelsFrom(PegBoard start) {
    int middlePegs = (start.pegCount() + 1) / 2;
    Deque<Level> winnable = walk(finish.board(), Step.BACKWARD, middlePegs);
    Deque<Level> reachable = walk(start, Step.FORWARD, middlePegs);
    Level middle = sieve.takeAmong(Step.STAY, winnable.pop(), reachable.pop());
    checkWinnable(middle.classCount() > 0, start, finish);
    List<Level> levels = new ArrayList<>(List.of(middle));
    levels.addAll(retrace(middle, Step.FORWARD, winnable));
    levels.addAll(retrace(middle, Step.BACKWARD, reachable));
    return levels;
  }

  /**
   * A game played backward is a game on the complements. So this start reaches exactly the
   * complements of the winnable boards, and one walk serves for both ends.
   */
  private List<Level> levelsFromComplement() {
    Deque<Level> winnable = walk(finish.board(), Step.BACKWARD, MOST_PEGS / 2);
    Level widest = winnable.pop();
    Level middle = sieve.takeAmong(BACKWARD_THEN_COMPLEMENT, widest, widest);
    List<Level> levels = new ArrayList<>(List.of(middle));
    levels.addAll(retrace(middle, Step.FORWARD, winnable));
    for (Level lower : List.copyOf(levels)) {
      levels.add(sieve.take(Step.COMPLEMENT, lower));
    }
    return levels;
  }

  /** Returns the levels from a board up to a number of pegs, the last on top. */
  private Deque<Level> walk(PegBoard from, Step step, int pegCount) {
    Deque<Level> levels = new ArrayDeque<>(List.of(Level.of(from, finish)));
    while (levels.element().pegCount() != pegCount) {
      levels.push(sieve.take(step, levels.element()));
    }
    return levels;
  }

  /** Empties a walk, and returns the part of each of its levels that leads to the middle. */
  private List<Level> retrace(Level middle, Step step, Deque<Level> walk) {
    List<Level> levels = new ArrayList<>();
    Level level = middle;
    while (!walk.isEmpty()) {
      level = sieve.takeAmong(step, level, walk.pop());
      levels.add(level);
    }
    return levels;
  }

  private static void checkWinnable(boolean winnable, PegBoard start, Finish finish) {
    checkArgument(winnable, "no game from this start ends in %s:\n%s", finish, start.picture());
  }
}
