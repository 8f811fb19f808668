package dev.parlor.dots.search;

import dev.parlor.core.internal.Dice;
import dev.parlor.dots.board.Grid;
import dev.parlor.dots.graph.ChainGraph;
import dev.parlor.dots.graph.Links;

/**
 * Guesses which moves to try first. A rank is an int that sorts the likeliest first, and holds the
 * move in its low bits.
 *
 * <p>When several moves win, the best to try is the one with the smallest proof. That favors moves
 * that melt joints, and central ones, which cut the graph apart. It also favors whatever has worked
 * elsewhere in the search, since lines of play that share their moves soon meet in the table.
 */
final class MoveOrder {
  private static final int MOVE_BITS = 13;

  // Costs, fitted to the node counts of random positions.
  private static final int PER_BOX_GIVEN_WHEN_BEHIND = 50;
  private static final int PER_BOX_GIVEN = 25;
  private static final int LONG_CHAIN = 100;
  private static final int LOOSE = 450;
  private static final int TO_GROUND = 220;
  private static final int PER_JOINT_KEPT = 110;
  private static final int PER_STEP_FROM_CENTER = 10;

  /** Beyond this, a larger gift ranks no lower, so that costs fit their bits. */
  private static final int MAX_GIFT = 30;

  private static final int GIFT_STEP = 1 << 12;
  private static final int BLUR = 40;

  private final int[] remoteness;

  /** What it costs, in the graph being ranked, for a chain to end at each vertex. */
  private final int[] endCosts;

  MoveOrder(Grid grid) {
    remoteness = new int[grid.boxCount() + 1];
    endCosts = new int[remoteness.length];
    endCosts[Links.GROUND] = TO_GROUND;
    for (int box = 0; box < grid.boxCount(); box++) {
      int halfSteps = Math.abs(2 * (box / grid.columns()) + 1 - grid.rows())
          + Math.abs(2 * (box % grid.columns()) + 1 - grid.columns());
      remoteness[box + 1] = halfSteps * PER_STEP_FROM_CENTER / 2;
    }
  }

  static int moveOf(int rank) {
    return rank & ((1 << MOVE_BITS) - 1);
  }

  /** Turns moves into ranks for a proof. Who needs a positive margin can spare fewer boxes. */
  void rank(ChainGraph graph, int[] moves, int start, int end, int target, History history) {
    priceEnds(graph);
    int perBox = target > 0 ? PER_BOX_GIVEN_WHEN_BEHIND : PER_BOX_GIVEN;
    for (int i = start; i < end; i++) {
      int move = moves[i];
      int gift = graph.gift(move);
      int cost = History.RANGE
          + placeCost(graph, move)
          + Math.min(gift, MAX_GIFT) * perBox
          + Math.min(gift, Links.LONG) / Links.LONG * LONG_CHAIN
          + history.cost(move, gift);
      moves[i] = cost << MOVE_BITS | move;
    }
  }

  /** Ranks smaller gifts strictly first, so that a search that sees no difference gives least. */
  void rankByGift(ChainGraph graph, int[] moves, int start, int end) {
    priceEnds(graph);
    for (int i = start; i < end; i++) {
      int move = moves[i];
      int cost = Math.min(graph.gift(move), MAX_GIFT) * GIFT_STEP + placeCost(graph, move);
      moves[i] = cost << MOVE_BITS | move;
    }
  }

  /**
   * Returns the least rank above {@code previous}. Most nodes need only their first move or two, so
   * this beats sorting.
   */
  static int next(int[] ranks, int start, int end, int previous) {
    int gap = Integer.MAX_VALUE;
    for (int i = start; i < end; i++) {
      // Ranks that are already used wrap round to huge gaps.
      gap = Math.min(gap, (ranks[i] - previous - 1) & Integer.MAX_VALUE);
    }
    return previous + 1 + gap;
  }

  /** Returns a rank shifted a little at random, for variety among similar moves. */
  static int blur(int rank, Dice dice) {
    return rank + (dice.nextInt(BLUR) << MOVE_BITS);
  }

  private void priceEnds(ChainGraph graph) {
    for (int i = 0; i < graph.jointCount(); i++) {
      int joint = graph.joint(i);
      endCosts[joint] = remoteness[joint] + graph.degree(joint) / Grid.SIDES * PER_JOINT_KEPT;
    }
  }

  private int placeCost(ChainGraph graph, int move) {
    return ChainGraph.isLoose(move)
        ? LOOSE
        : endCosts[Links.vertexOf(move)] + endCosts[Links.farVertex(graph.link(move))];
  }
}
