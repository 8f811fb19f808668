package dev.parlor.solitaire.search;

import com.google.common.base.Stopwatch;
import dev.parlor.core.LimitExceededException;
import dev.parlor.core.Progress;
import dev.parlor.core.internal.Limits;
import dev.parlor.solitaire.support.Memory;
import java.util.concurrent.CancellationException;

/** What one search has spent. It ends the search with an exception at a limit or a stop. */
final class Effort {
  private static final int NODES_PER_CHECK = 1 << 8;
  private static final int NODES_PER_REPORT = 1 << 14;

  private final String work;
  private final Allowance allowance;
  private final long nodeLimit;
  private final Memory memory;
  private final Stopwatch stopwatch = Stopwatch.createStarted();
  private long nodeCount;

  /** Stays set if the host's listener or stop condition throws. */
  private boolean callingHost;

  /** {@code work} names the search in a refusal, as in "counting the solutions". */
  Effort(String work, Allowance allowance) {
    this.work = work;
    this.allowance = allowance;
    this.nodeLimit = allowance.nodeLimit().orElse(Long.MAX_VALUE);
    // Arrays that come and go in all sizes leave the heap in pieces, so a search takes less of it.
    long budget = Math.min(allowance.controls().memoryBudget(), Limits.halfTheHeap());
    this.memory = new Memory(work, budget);
  }

  Memory memory() {
    return memory;
  }

  long nodeCount() {
    return nodeCount;
  }

  /** Counts a board whose jumps are about to be tried. */
  void spendNode() {
    if (nodeCount == nodeLimit) {
      throw new LimitExceededException(work + " reached its node limit of " + nodeLimit);
    }
    if (nodeCount % NODES_PER_CHECK == 0) {
      check();
    }
    nodeCount++;
  }

  /**
   * Returns whether an exception came from the host's own code. It is then to be passed on, even if
   * it looks like a limit or a stop.
   */
  boolean hasHostFailed() {
    return callingHost;
  }

  /** Tells the listener the count so far. */
  void report() {
    allowance.controls().report(Progress.of("boards", nodeCount));
  }

  private void check() {
    callingHost = true;
    if (nodeCount % NODES_PER_REPORT == 0) {
      report();
    }
    boolean stopped = allowance.controls().isStopped();
    callingHost = false;
    if (stopped) {
      throw new CancellationException(
          Thread.currentThread().isInterrupted() ? "interrupted" : "stopped on request");
    }
    if (stopwatch.elapsed().compareTo(allowance.timeLimit()) >= 0) {
      throw new LimitExceededException(
          work + " reached its time limit of " + allowance.timeLimit().toMillis() + " ms");
    }
  }
}
