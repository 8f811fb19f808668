package dev.parlor.solitaire.search;

import dev.parlor.solitaire.rules.WinFilter;

/**
 * Plays every jump of every board of a level, and adds the results to the next level.
 *
 * <p>Both the table and the next level are far larger than the cache, and waiting for them is most
 * of the work. So jumps go in batches through short loops, in which many reads are under way at
 * once.
 */
final class Expander {
  private static final int BATCH_SIZE = 512;

  /** Told of each jump that leads to a board that may be won. */
  @FunctionalInterface
  interface Arrival {
    /** The rows are those of the board before the jump, and of the canonical one after it. */
    void accept(int row, int jump, int nextRow);
  }

  private final Space space;
  private final WinFilter filter;
  private final Effort effort;

  // The batch: each jump, the row of the board that it leaves, the board it makes, and its verdict.
  private final int[] jumps;
  private final int[] origins;
  private final long[] boards;
  private final int[] verdicts;

  Expander(Space space, WinFilter filter, Effort effort) {
    this.space = space;
    this.filter = filter;
    this.effort = effort;
    int room = BATCH_SIZE + space.layout().jumps().size();
    this.jumps = new int[room];
    this.origins = new int[room];
    this.boards = new long[room];
    this.verdicts = new int[room];
  }

  /** Expands a level whose rows each begin with a board. */
  void expand(long[] rows, int rowLength, Frontier next, Arrival arrival) {
    int count = 0;
    for (int row = 0; row < rows.length; row += rowLength) {
      effort.spendNode();
      for (int end = space.findJumps(rows[row], jumps, count); count < end; count++) {
        origins[count] = row;
        boards[count] = space.play(rows[row], jumps[count]);
      }
      if (count >= BATCH_SIZE) {
        deliver(dropLost(count), next, arrival);
        count = 0;
      }
    }
    deliver(dropLost(count), next, arrival);
  }

  private int dropLost(int count) {
    filter.judge(boards, count, verdicts);
    int kept = 0;
    for (int i = 0; i < count; i++) {
      jumps[kept] = jumps[i];
      origins[kept] = origins[i];
      boards[kept] = boards[i];
      kept += verdicts[i];
    }
    return kept;
  }

  private void deliver(int count, Frontier next, Arrival arrival) {
    for (int i = 0; i < count; i++) {
      boards[i] = space.canonical(boards[i]);
    }
    next.prefetch(boards, count);
    for (int i = 0; i < count; i++) {
      arrival.accept(origins[i], jumps[i], next.add(boards[i]));
    }
  }
}
