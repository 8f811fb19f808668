package dev.parlor.life;

import dev.parlor.core.LimitExceededException;
import dev.parlor.life.state.PopulationRunner;
import java.util.concurrent.CancellationException;

/**
 * Runs a population step after step, as a viewer does. It keeps its engine's tiles and HashLife's
 * memory from one step to the next, and across edits. Mutable, and for one thread at a time.
 *
 * <p>It has the options of the engine that started it. It needs no closing: between calls it holds
 * no thread and no part of the shared memory budget, and the garbage collector may take its
 * workspace if the heap runs short, which only makes the next step slower.
 *
 * @see LifeEngine#start
 */
public sealed interface LifeRunner permits PopulationRunner {
  /**
   * Takes a step. The result is an ordinary population, which shares with the one before it what
   * did not change.
   *
   * <p>A step that throws leaves the runner at the population that it had. After a stop the work is
   * usually kept, so asking for the same step again goes on from where it stopped.
   *
   * @param generations how many to run, 0 or more
   * @return the population that the runner has now
   * @throws CancellationException if the engine's stop condition holds, or on an interrupt
   * @throws LimitExceededException as for {@link LifeEngine#advance}
   */
  Population advance(long generations);

  /**
   * Goes on from another population, such as an edit of the last one or an earlier one. What the
   * runner has learned is kept unless the rule or the grid differs.
   *
   * @param population where the next step starts, with its age, name and comments
   * @throws IllegalArgumentException if the engine is HashLife and the grid is not the unbounded
   *     plane
   */
  void replace(Population population);
}
