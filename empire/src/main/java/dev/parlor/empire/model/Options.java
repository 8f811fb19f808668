package dev.parlor.empire.model;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.internal.Limits;
import dev.parlor.empire.PieceType;
import java.util.OptionalInt;

/** The variations of the rules that a game was started with. */
public record Options(OptionalInt roundLimit, boolean retoolingDelay, boolean slowDamagedShips) {
  /** Keeps the count of turns within an int, even if every turn grants the most that it can. */
  public static final int MAX_ROUNDS = 1_000_000;

  public static final Options DEFAULT = new Options(OptionalInt.empty(), false, false);

  private static final int RETOOLING_DIVISOR = 5;

  public Options withRoundLimit(int rounds) {
    checkArgument(rounds > 0, "the round limit must be positive: %s", rounds);
    Limits.checkAtMost("the round limit", rounds, MAX_ROUNDS);
    return new Options(OptionalInt.of(rounds), retoolingDelay, slowDamagedShips);
  }

  public Options withRetoolingDelay(boolean enabled) {
    return new Options(roundLimit, enabled, slowDamagedShips);
  }

  public Options withSlowDamagedShips(boolean enabled) {
    return new Options(roundLimit, retoolingDelay, enabled);
  }

  /** Returns the round after which the game ends, even if it has no limit of its own. */
  public int lastRound() {
    return roundLimit.orElse(MAX_ROUNDS);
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
