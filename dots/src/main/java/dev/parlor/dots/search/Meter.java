package dev.parlor.dots.search;

/**
 * Counts one thread's nodes, and ends its search by throwing {@link Spent}.
 *
 * <p>A node of a large board can cost a thousand times one of a small board, so the clock is read
 * by the work done instead: one unit is about one joint looked at.
 */
final class Meter {
  /** Unwinds a search. The graph it was working on is left in mid-move, and must be dropped. */
  static final class Spent extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Spent() {
      super(null, null, false, false);
    }
  }

  private static final int WORK_PER_POLL = 1 << 13;

  private final Budget budget;
  private final Table table;
  private int unbookedNodes;
  private long nodesAllowed;
  private int work;
  private volatile boolean calledOff;

  Meter(Budget budget, Table table) {
    this.budget = budget;
    this.table = table;
  }

  /** Runs work that counts on this meter, and returns whether it finished within the budget. */
  boolean attempt(Runnable search) {
    try {
      poll();
      search.run();
      return true;
    } catch (Spent e) {
      return false;
    } finally {
      flush();
    }
  }

  void countNode() {
    if (unbookedNodes >= nodesAllowed) {
      poll();
      if (nodesAllowed <= 0) {
        throw new Spent();
      }
    }
    unbookedNodes++;
    spend(1);
  }

  void spend(int units) {
    work += units;
    if (work >= WORK_PER_POLL) {
      poll();
    }
  }

  /** Checks the budget now. */
  void poll() {
    work = 0;
    flush();
    budget.reportIfDue();
    if (calledOff || budget.isOver()) {
      throw new Spent();
    }
  }

  /** Books the nodes counted so far, and learns how many the current stage has left. */
  private void flush() {
    table.makeRoom(unbookedNodes);
    nodesAllowed = budget.book(unbookedNodes);
    unbookedNodes = 0;
  }

  /** Tells this meter's thread, from any other, whether its answer is no longer needed. */
  void setCalledOff(boolean value) {
    calledOff = value;
  }
}
