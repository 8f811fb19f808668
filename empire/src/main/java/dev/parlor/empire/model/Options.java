package dev.parlor.empire.model;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.internal.Limits;
import dev.parlor.empire.PieceType;

/**
 * The variations of the rules that a game was started with.
 *
 * @param roundLimit the last round; a game without a limit has {@link #MAX_ROUNDS}
 */
public record Options(int roundLimit, boolean retoolingDelay, boolean slowDamagedShips) {
  /** Keeps the count of turns within an int, even if every turn grants the most that it can. */
  public static final int MAX_ROUNDS = 1_000_000;

  public static final Options DEFAULT = new Options(MAX_ROUNDS, false, false);

  private static final int RETOOLING_DIVISOR = 5;

  public Options {
    checkArgument(roundLimit > 0, "the round limit must be positive: %s", roundLimit);
    Limits.checkAtMost("the round limit", roundLimit, MAX_ROUNDS);
  }

  public Options withRoundLimit(int rounds) {
    return new Options(rounds, retoolingDelay, slowDamagedShips);
  }

  public Options withRetoolingDelay(boolean enabled) {
    return new Options(roundLimit, enabled, slowDamagedShips);
  }

  public Options withSlowDamagedShips(boolean enabled) {
    return new Options(roundLimit, retoolingDelay, enabled);
  }

  public boolean hasRoundLimit() {
    return roundLimit < MAX_ROUNDS;
  }

  /** Returns the turns of work for the first piece after a choice of product. */
  public int firstBuildTurns(PieceType product) {
    return product.buildTurns() + (retoolingDelay ? product.buildTurns() / RETOOLING_DIVISOR : 0);
  }

  /** Returns the steps that a piece has in a whole turn. */
  public int steps(Unit unit) {
    PieceType type = unit.type();
    return slowDamagedShips && 2 * unit.hits() <= type.maxHits() ? type.steps() - 1 : type.steps();
  }
}
