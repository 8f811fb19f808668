package dev.parlor.core;

/**
 * A computer player for one seat in one game. It may remember what it has seen, so it need not be
 * thread-safe, but it can take over from any view of its seat.
 *
 * @param <V> the game's view
 * @param <M> the game's move
 */
@FunctionalInterface
public interface Bot<V, M> {
  /**
   * Chooses the next move.
   *
   * @param view what the seat knows, at a moment when it is to move
   * @return a move that the game accepts
   * @throws IllegalArgumentException if the view has no legal move
   */
  M choose(V view);
}
