package dev.parlor.solitaire.bot;

import dev.parlor.solitaire.Verdict;
import dev.parlor.solitaire.rules.Board;

/** Finds the jumps that a bot will play. */
@FunctionalInterface
public interface Planner {
  /** Returns a verdict on a board. The seed varies which of equally good jumps it holds. */
  Verdict plan(Board board, long seed);
}
