package dev.parlor.dots.graph;

import dev.parlor.dots.board.Captures;
import dev.parlor.dots.board.Grid;

/**
 * Values a graph without joints, exactly. The short chains go first. After that each move opens the
 * shortest chain or the shortest loop, so a position is just how many of each are left.
 */
public final class Endgame {
  /** Values by the number of loops left, for one number of chains at a time. */
  private final int[] row;

  public Endgame(Grid grid) {
    row = new int[grid.boxCount() / Captures.LOOP_HANDOUT + 1];
  }

  public int value(ChainGraph graph) {
    int value = longValue(graph);
    for (int length = Links.LONG - 1; length > 0; length--) {
      if ((graph.looseShorts() >> length & 1) != 0) {
        value = -length - value;
      }
    }
    return value;
  }

  private int longValue(ChainGraph graph) {
    Lengths chains = graph.looseChains;
    Lengths loops = graph.looseLoops;
    row[0] = 0;
    for (int loop = 0; loop < loops.size(); loop++) {
      row[loop + 1] = Moves.margin(loops.get(loop), Captures.LOOP_HANDOUT, row[loop]);
    }
    for (int chain = 0; chain < chains.size(); chain++) {
      int length = chains.get(chain);
      row[0] = Moves.margin(length, Captures.CHAIN_HANDOUT, row[0]);
      for (int loop = 0; loop < loops.size(); loop++) {
        row[loop + 1] = Math.max(
            Moves.margin(length, Captures.CHAIN_HANDOUT, row[loop + 1]),
            Moves.margin(loops.get(loop), Captures.LOOP_HANDOUT, row[loop]));
      }
    }
    return row[loops.size()];
  }
}
