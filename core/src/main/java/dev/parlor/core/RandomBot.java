package dev.parlor.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.parlor.core.internal.Dice;
import java.util.List;

/** Makes bots that play any game by picking uniformly among its listed moves. */
public final class RandomBot {
  private RandomBot() {}

  /**
   * {@return a bot that makes the same choices for the same seed and views}
   *
   * @param game the rules
   * @param seed the bot's own seed, never the game's
   * @param <V> the game's view
   * @param <M> the game's move
   */
  public static <V, M> Bot<V, M> of(Game<?, M, V> game, long seed) {
    requireNonNull(game, "game");
    Dice dice = new Dice(seed);
    return view -> {
      List<M> moves = game.legalMoves(view);
      checkArgument(!moves.isEmpty(), "the view has no legal move to choose");
      return dice.pick(moves);
    };
  }
}
