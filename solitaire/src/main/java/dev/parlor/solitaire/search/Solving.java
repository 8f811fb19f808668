package dev.parlor.solitaire.search;

import dev.parlor.core.LimitExceededException;
import dev.parlor.core.internal.Dice;
import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.Verdict;
import dev.parlor.solitaire.rules.Board;
import dev.parlor.solitaire.table.SweptTable;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;

/** Runs ever wider beams until one solves the board, one is exhaustive, or a limit is met. */
public final class Solving {
  private static final long DEFAULT_NODE_LIMIT = 10_000_000;

  /** The beam that looks for a long line on a board that is known to be lost. */
  private static final int CONSOLATION_WIDTH = 256;

  private final Space space;
  private final Dice dice;
  private final Effort effort;
  private List<Jump> bestLine = List.of();

  private Solving(Board board, long seed, Effort effort) {
    this.space = new Space(board);
    this.dice = new Dice(seed);
    this.effort = effort;
  }

  public static Verdict search(Board board, long seed, Allowance allowance) {
    Effort effort = effortWithin(allowance);
    Solving solving = new Solving(board, seed, effort);
    Verdict verdict = solving.space.finishes() == 0 ? solving.concede() : solving.widen();
    effort.report();
    return verdict;
  }

  /** Takes the answer from a table that covers the board. */
  public static Verdict lookUp(Board board, SweptTable table, long seed, Allowance allowance) {
    Effort effort = effortWithin(allowance);
    Verdict verdict = table
        .solution(board, new Dice(seed)::pick)
        .map(jumps -> Finding.solved(jumps, 0))
        .orElseGet(() -> new Solving(board, seed, effort).concede());
    effort.report();
    return verdict;
  }

  private static Effort effortWithin(Allowance allowance) {
    return new Effort(
        "the search", allowance.withNodeLimit(allowance.nodeLimit().orElse(DEFAULT_NODE_LIMIT)));
  }

  private Finding widen() {
    try {
      for (long width = Beam.LEAST_WIDTH; ; width *= Beam.WIDENING) {
        Beam beam = run(width);
        OptionalLong solved =
            Arrays.stream(beam.lastLevel()).filter(space::isSolved).findFirst();
        if (solved.isPresent()) {
          return Finding.solved(beam.lineTo(solved.getAsLong()), effort.nodeCount());
        }
        if (beam.isExhaustive()) {
          return Finding.impossible(false, bestLine, effort.nodeCount());
        }
        beam.discard();
      }
    } catch (LimitExceededException | CancellationException e) {
      if (effort.hasHostFailed()) {
        throw e;
      }
      return Finding.gaveUp(String.valueOf(e.getMessage()), bestLine, effort.nodeCount());
    }
  }

  private Finding concede() {
    try {
      run(CONSOLATION_WIDTH);
    } catch (LimitExceededException | CancellationException e) {
      if (effort.hasHostFailed()) {
        throw e;
      }
      // The proof stands all the same, with a shorter line beside it.
    }
    return Finding.impossible(space.finishes() == 0, bestLine, effort.nodeCount());
  }

  /** Runs one beam, and keeps its line if that is the longest yet, even if it is cut short. */
  private Beam run(long width) {
    Beam beam = new Beam(space, width, dice.nextLong(), effort);
    try {
      beam.descend(Long.bitCount(space.start()) - 1);
    } finally {
      if (beam.depth() > bestLine.size()) {
        bestLine = beam.lineTo(beam.lastLevel()[0]);
      }
    }
    return beam;
  }
}
