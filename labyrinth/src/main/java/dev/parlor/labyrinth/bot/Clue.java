package dev.parlor.labyrinth.bot;

import dev.parlor.labyrinth.Direction;

/** One thing that the bot has learned about where it stands. */
sealed interface Clue {
  /** It was put on a square that could be any. */
  record Placed(Ground ground, Loot loot, Era era) implements Clue {}

  /** It took a step, and came to rest. */
  record Stepped(Direction direction, Ground ground, Loot loot, Era era) implements Clue {}

  /** It came back in from the field, to the square that it had left. */
  record Returned(Loot loot, Era era) implements Clue {}

  /** It was told its square while holding a treasure, which tells land from Forest. */
  record Standing(Ground ground, Era era) implements Clue {}

  /** It found one side of its square to be {@code seen}, and left it {@code left}. */
  record Touched(Direction direction, Side seen, Side left, Era era) implements Clue {}

  /** It found no wall to break on one side, which is open or else is the side exit. */
  record Unwalled(Direction direction, Era era) implements Clue {}

  /** Its map left it nothing to do, so it no longer trusts the walls. */
  record Doubted() implements Clue {}
}
