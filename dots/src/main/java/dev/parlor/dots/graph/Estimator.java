package dev.parlor.dots.graph;

import dev.parlor.dots.board.Grid;

/**
 * Guesses a graph's value from who will win control, and what control is worth.
 *
 * <p>{@link Nimstring} says who wins it. Its worth comes from one plain playout: safe lines, then
 * chains from short to long, with every double-deal judged rightly. If the playout gives control to
 * the wrong player, its sign is turned. While control is open the guess is 0, as the sign of a
 * playout would be mere noise, and noise would tempt a search into sacrifices.
 */
public final class Estimator {
  /** Each sweep of the playout opens the chains up to a length. Chains never get shorter. */
  private static final int[] SHORT_SWEEPS = {0, 1, 2};

  private static final int[] LONG_SWEEPS = {4, 8, Grid.MAX_BOXES};

  private final Nimstring nimstring;
  private final Endgame endgame;
  private final int[] joints;
  private final int[] marks;
  private final int[] gifts;
  private int played;

  /** Creates an estimator that calls {@code onNode} for each step of any long work. */
  public Estimator(Grid grid, Runnable onNode) {
    nimstring = new Nimstring(grid, onNode);
    endgame = new Endgame(grid);
    joints = new int[grid.boxCount()];
    marks = new int[grid.lineCount()];
    gifts = new int[grid.lineCount()];
  }

  /** Returns the guess, which is exact if the graph has no joints. */
  public int estimate(ChainGraph graph, int regionLimit) {
    if (graph.jointCount() == 0) {
      return endgame.value(graph);
    }
    int heap = nimstring.value(graph, regionLimit);
    if (heap == Nimstring.UNKNOWN) {
      return 0;
    }
    played = 0;
    sweep(graph, SHORT_SWEEPS);
    while (graph.looseShorts() != 0) {
      play(graph, Integer.numberOfTrailingZeros(graph.looseShorts()));
    }
    boolean moverGotControl = played % 2 == 1;
    sweep(graph, LONG_SWEEPS);
    int value = endgame.value(graph);
    while (played > 0) {
      graph.undo(marks[--played]);
      // A loose loop is the only move with another handout, and the playout opens none.
      value = Moves.margin(
          gifts[played], ChainGraph.handout(ChainGraph.LOOSE_LONG, gifts[played]), value);
    }
    return moverGotControl == (heap != 0) ? value : -value;
  }

  private void sweep(ChainGraph graph, int[] lengths) {
    for (int longest : lengths) {
      int count = graph.jointCount();
      System.arraycopy(graph.joints, 0, joints, 0, count);
      for (int i = 0; i < count; i++) {
        for (int side = 0; side < Grid.SIDES && graph.isJoint(joints[i]); side++) {
          int slot = Links.slot(joints[i], side);
          if (graph.links[slot] != Links.NONE && graph.gift(slot) <= longest) {
            play(graph, slot);
          }
        }
      }
    }
  }

  private void play(ChainGraph graph, int move) {
    gifts[played] = graph.gift(move);
    marks[played++] = graph.play(move);
  }
}
