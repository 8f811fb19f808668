package dev.parlor.dots.search;

import dev.parlor.core.Progress;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** The time and nodes of one call, which its threads draw on through a {@link Meter} each. */
final class Budget {
  private static final long NODES_PER_REPORT = 1 << 14;

  private final Settings settings;
  private final long start = System.nanoTime();
  private final AtomicLong nodes = new AtomicLong();
  private long nextReport = NODES_PER_REPORT;

  // The limits of the current stage. They change only while one thread runs.
  private long nanoLimit;
  private long nodeLimit;

  /** A request to stop is final, even if the condition does not stay true. */
  private volatile boolean stopped;

  Budget(Settings settings) {
    this.settings = settings;
    allowAll();
  }

  void allowAll() {
    nanoLimit = settings.nanos();
    nodeLimit = settings.nodes();
  }

  /** Lets the next stage run until one part in {@code parts} of the budget is left. */
  void keepBack(int parts) {
    nanoLimit = settings.nanos() - settings.nanos() / parts;
    nodeLimit = settings.nodes() - settings.nodes() / parts;
  }

  /** Books the nodes that a thread has visited, and returns how many more the stage may. */
  long book(int count) {
    return nodeLimit - nodes.addAndGet(count);
  }

  boolean isOver() {
    return isStopped() || System.nanoTime() - start >= nanoLimit;
  }

  boolean isStopped() {
    if (!stopped && settings.controls().isStopped()) {
      stopped = true;
    }
    return stopped;
  }

  /** Names the limit that has ended a search which was not stopped. */
  String limitMet() {
    return nodes() >= nodeLimit
        ? "node limit of " + nodeLimit
        : "time limit of " + Duration.ofNanos(nanoLimit).toMillis() + " ms";
  }

  synchronized void reportIfDue() {
    if (nodes() >= nextReport) {
      report();
    }
  }

  synchronized void report() {
    long done = nodes();
    nextReport = done + NODES_PER_REPORT;
    settings.controls().report(Progress.of("nodes", done));
  }

  long nodes() {
    return nodes.get();
  }

  Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - start);
  }
}
