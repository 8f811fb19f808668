package dev.parlor.dots.search;

import dev.parlor.core.internal.Limits;
import dev.parlor.dots.graph.Nimstring;
import dev.parlor.dots.graph.Position;

/**
 * The engines of one call, which share its memory and its budget, and the order in which they run.
 *
 * <p>Whoever solves a position first usually wins it, so a proof gets most of the budget wherever
 * one is conceivable. Before it comes a look one turn ahead, to have an answer to a stop. After it,
 * if it failed, the rest goes on looking deeper and deeper.
 */
final class Workspace {
  /** A question that either engine can answer. It keeps the best answer that it has had. */
  interface Task {
    /** Looks ahead, and returns whether that gave the exact answer. */
    boolean estimate(int depth);

    void prove();

    /** Returns whether an unfinished proof has already given more than an estimate could. */
    boolean isPartlyProved();
  }

  /** With more safe lines and short chains than this, no proof would end in a lifetime. */
  private static final int MAX_PROVABLE_SHORTS = 60;

  /** One part in this many of the budget is kept back from a proof. */
  private static final int RESERVE = 8;

  // Upper bounds on what a thread needs beside its stack of moves: graphs, keys and histories.
  private static final int BYTES_PER_LINE = 512;
  private static final int FIXED_BYTES = 16 << 10;

  private static final int MAX_SIZE_EXPONENT = 30;

  final Budget budget;
  final Meter meter;
  final Lookahead lookahead;
  private final Position root;
  private final Settings settings;
  private final Table table;
  private final int threads;

  /** Prepares to search a position and whatever can follow it. */
  Workspace(Position root, Settings settings, Budget budget) {
    this.root = root;
    this.settings = settings;
    this.budget = budget;
    threads = root.jointedCount() <= Solver.MAX_JOINTED ? Solver.threadsFor(root, settings) : 0;
    long allowed = Math.min(settings.controls().memoryBudget(), Limits.halfTheHeap());
    long fixed = fixedBytes();
    Limits.checkMemory(
        "a search of this " + root.grid() + " board", fixed + Table.MIN_BYTES, allowed);
    // Each chain at a joint multiplies the positions of a proof by well over the square root of 2.
    int exponent = Math.min(MAX_SIZE_EXPONENT, root.jointedCount() / 2 + 3);
    table = new Table(allowed - fixed, 1L << exponent);
    meter = new Meter(budget, table);
    lookahead = new Lookahead(root, table, meter, settings.selective());
  }

  private long fixedBytes() {
    long perThread = FIXED_BYTES + (long) BYTES_PER_LINE * root.grid().lineCount();
    return perThread
        + (long) Integer.BYTES * Lookahead.stackSize(root)
        + (long) Long.BYTES * Nimstring.cacheSize(root.grid())
        + threads * (perThread + (long) Integer.BYTES * Prover.stackSize(root));
  }

  Solver newSolver() {
    Limits.checkAtMost(
        "the number of chains and safe lines at joints", root.jointedCount(), Solver.MAX_JOINTED);
    return new Solver(root, threads, table, budget, meter);
  }

  /** Returns whether a proof is within reach, and within the depth limit. */
  boolean isProvable() {
    return threads > 0
        && root.shortCount() <= MAX_PROVABLE_SHORTS
        && root.chainCount() <= settings.depth();
  }

  void run(Task task) {
    int depth = 1;
    if (isProvable()) {
      meter.attempt(() -> task.estimate(1));
      depth++;
      budget.keepBack(RESERVE);
      boolean proved = meter.attempt(task::prove);
      budget.allowAll();
      if (proved) {
        return;
      } else if (task.isPartlyProved()) {
        meter.attempt(task::prove);
        return;
      }
    }
    int first = depth;
    int last = Math.min(settings.depth(), Lookahead.MAX_DEPTH);
    meter.attempt(() -> {
      int next = first;
      while (next <= last && !task.estimate(next)) {
        next++;
      }
    });
  }
}
