package dev.parlor.life;

import dev.parlor.core.LimitExceededException;
import dev.parlor.core.Progress;
import dev.parlor.life.engine.Algorithm;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * An algorithm for running populations, with its options. Every engine gives the same cells.
 *
 * <p>An engine is immutable and thread-safe, and keeps nothing from one call to the next. For many
 * short steps, {@link #start} a runner, which does. By default it runs on the calling thread,
 * within half the maximum heap, which all calls on a default budget share.
 */
public sealed interface LifeEngine permits PopulationEngine {
  /**
   * {@return the engine of {@link Population#advance}} It tries both algorithms as it goes, and
   * stays with whichever is doing better.
   */
  static LifeEngine automatic() {
    return PopulationEngine.of(Algorithm.AUTOMATIC);
  }

  /**
   * {@return an engine that computes every generation, 64 cells to a word, and skips what has
   * settled} It is the faster one for chaotic patterns, and runs on every grid.
   */
  static LifeEngine tiled() {
    return PopulationEngine.of(Algorithm.TILED);
  }

  /**
   * {@return Gosper's HashLife, which remembers the future of each square that it has met} It is
   * the faster one, often by far, for regular patterns and long runs. It runs on one thread, and
   * only on the unbounded plane.
   */
  static LifeEngine hashLife() {
    return PopulationEngine.of(Algorithm.HASH_LIFE);
  }

  /**
   * {@return this engine, spreading the tiles of a large pattern over several threads}
   *
   * @param threads the number of threads, the calling one included
   */
  LifeEngine withThreads(int threads);

  /**
   * {@return this engine with another bound on the working memory of one call} HashLife collects
   * and carries on when it reaches the bound. It is refused if the pattern itself does not fit, or
   * if it keeps forgetting futures so fast that the rest of the run would take hours.
   *
   * @param bytes the budget, which does not cover the given population or the returned one
   */
  LifeEngine withMemoryBudget(long bytes);

  /**
   * {@return this engine, reporting as it goes}
   *
   * @param listener gets the number of generations done, on the calling thread
   */
  LifeEngine withProgress(Consumer<Progress> listener);

  /**
   * {@return this engine, throwing {@link CancellationException} once a condition holds}
   * Interruption does the same, and stays set.
   *
   * @param condition asked about every 10 ms, on the calling thread
   */
  LifeEngine withStopWhen(BooleanSupplier condition);

  /**
   * {@return a later generation}
   *
   * @param population where to start
   * @param generations how many to run, 0 or more
   * @throws IllegalArgumentException if this is HashLife and the grid is not the unbounded plane
   * @throws LimitExceededException if the work cannot fit the memory budget or what other calls
   *     have left of the default one, or the age or a coordinate would pass 2^61
   */
  Population advance(Population population, long generations);

  /**
   * {@return a runner, which keeps this engine's workspace from one step to the next}
   *
   * @param population where its first step starts
   * @throws IllegalArgumentException if this is HashLife and the grid is not the unbounded plane
   */
  LifeRunner start(Population population);

  /**
   * Runs until the population dies out, stops changing or repeats itself. On a finite grid, only a
   * repeat in place counts, and on a tube or a strip also a move along its endless side.
   *
   * <p>All engines do it alike, as the automatic one on one thread. It looks at a small multiple of
   * √n of n generations, and keeps a fingerprint of each. The budget also covers the few copies of
   * the pattern that it compares.
   *
   * @param population where to start
   * @param generationLimit the most generations to run
   * @return which of these happened, and when
   * @throws LimitExceededException as for {@link #advance}
   */
  Fate go(Population population, long generationLimit);

  /**
   * Runs until the population has settled, as {@link Ash#of} does. All engines do it alike, with
   * their own budget, listener and stop condition.
   *
   * @param population where to start
   * @param generationLimit the most generations to run, 0 or more
   * @return the ash, or empty if the population is not proved to have settled by then
   * @throws IllegalArgumentException as for {@link Ash#of}
   * @throws LimitExceededException as for {@link Ash#of}
   */
  Optional<Ash> ash(Population population, long generationLimit);
}
