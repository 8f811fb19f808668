package dev.parlor.empire.model;

import dev.parlor.core.internal.SplitMix64;

/** The whole state of a game. */
public record War(
    World world, Options options, Clock clock, Side first, Side second, SplitMix64 chance) {
  public static final int SEATS = 2;

  public static int enemyOf(int seat) {
    return 1 - seat;
  }

  public Side side(int seat) {
    return seat == 0 ? first : second;
  }

  public Knowledge knownTo(int seat) {
    return new Knowledge(seat, options, clock, side(seat));
  }
}
