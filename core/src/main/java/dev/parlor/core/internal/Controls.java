package dev.parlor.core.internal;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.parlor.core.Progress;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The options by which long work is spread, bounded, watched and stopped. Each engine's public
 * {@code with} methods delegate here, so that they mean the same in every game.
 *
 * @param memoryBudget in bytes
 * @param stopWhen may be asked by several threads at once
 */
public record Controls(
    int threads, long memoryBudget, Consumer<Progress> listener, BooleanSupplier stopWhen) {
  public static final int MAX_THREADS = 1024;

  public Controls {
    checkArgument(
        threads >= 1 && threads <= MAX_THREADS,
        "threads must be 1 to %s, not %s",
        MAX_THREADS,
        threads);
    checkArgument(memoryBudget > 0, "the memory budget must be positive, not %s", memoryBudget);
    requireNonNull(listener, "listener");
    requireNonNull(stopWhen, "stopWhen");
  }

  /**
   * Returns the defaults: the calling thread alone, unwatched, and stopped only by interruption.
   */
  public static Controls withBudgetOf(long bytes) {
    return new Controls(1, bytes, progress -> {}, () -> false);
  }

  public Controls withThreads(int count) {
    return new Controls(count, memoryBudget, listener, stopWhen);
  }

  public Controls withMemoryBudget(long bytes) {
    return new Controls(threads, bytes, listener, stopWhen);
  }

  public Controls withProgress(Consumer<Progress> newListener) {
    return new Controls(threads, memoryBudget, newListener, stopWhen);
  }

  public Controls withStopWhen(BooleanSupplier condition) {
    return new Controls(threads, memoryBudget, listener, condition);
  }

  /** Tells the listener. The caller sees to it that no two threads report at once. */
  public void report(Progress progress) {
    listener.accept(progress);
  }

  /** Returns whether the work should stop. An interrupt stays set. */
  public boolean isStopped() {
    return Thread.currentThread().isInterrupted() || stopWhen.getAsBoolean();
  }

  /** Throws {@link CancellationException} if the work should stop. */
  public void checkNotStopped() {
    if (isStopped()) {
      throw new CancellationException(
          Thread.currentThread().isInterrupted() ? "interrupted" : "stopped on request");
    }
  }
}
