package dev.parlor.core;

import org.jspecify.annotations.Nullable;

/**
 * One event of a match: a player's move or, where the move is null, that player's forfeit.
 *
 * @param turn the game's turn number just before the event
 */
record Step<M>(int turn, int player, @Nullable M move) {
  boolean isForfeit() {
    return move == null;
  }

  /** Returns whether both are moves that one player made in one turn. */
  boolean sharesTurnWith(Step<M> other) {
    return turn == other.turn && player == other.player && !isForfeit() && !other.isForfeit();
  }
}
