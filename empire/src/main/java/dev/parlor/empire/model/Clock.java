package dev.parlor.empire.model;

import dev.parlor.core.Outcome;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * How far a game has come, which both sides know.
 *
 * @param turn counts every turn of either side, from 1
 * @param mover the seat to move, or that was to move when the game ended
 * @param grantedTurns the turns in a row that a grant still gives the mover, this one included
 * @param result how the game ended, or null while it goes on
 */
public record Clock(
    int round,
    int turn,
    int mover,
    int grantedTurns,
    @Nullable Outcome result) {
  public static final int MAX_GRANT = 500;

  /** Returns the clock of a game in which nobody has granted a turn. */
  public static Clock at(int round, int mover) {
    return new Clock(round, War.SEATS * (round - 1) + mover + 1, mover, 0, null);
  }

  public boolean isOver() {
    return result != null;
  }

  public OptionalInt toMove() {
    return isOver() ? OptionalInt.empty() : OptionalInt.of(mover);
  }

  /** Returns whether the game ends before the other side moves again. */
  public boolean isLastToMove(Options options) {
    return round == options.lastRound() && mover == War.SEATS - 1;
  }

  public Clock withResult(Outcome outcome) {
    return new Clock(round, turn, mover, 0, outcome);
  }

  @Override
  public String toString() {
    return "round " + round + ", " + (isOver() ? result : "seat " + mover + " to move");
  }
}
