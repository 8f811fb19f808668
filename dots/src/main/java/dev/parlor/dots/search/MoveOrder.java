package dev.parlor.dots.search;

import dev.parlor.core.internal.Dice;
import dev.parlor.dots.board.Grid;
import dev.parlor.dots.graph.ChainGraph;
import dev.parlor.dots.graph.Links;

/**
 * Guesses which moves to try first. A rank is an int that sorts the likeliest first, and holds the
 * move in its low bits.
 *
 * <p>When several moves win, the best to try is the one with the smallest proof. That favours moves
 * that melt joints, and central ones, which cut the graph apart. It also favours whatever has
 * worked elsewhere in the search, since lines of play that share their moves soon meet in the
 * table.
 */
final class MoveOrder {
  private static final int MOVE_BITS = 13;

  // Costs, fitted to the node counts of random positions.
  private static final int PER_BOX_GIVEN_WHEN_BEHIND = 50;
  private static final int PER_BOX_GIVEN = 25;
  private static final int LONG_CHAIN = 100;
  private static final int LOOSE = 300;
  private static final int TO_GROUND = 170;
  private static final int PER_JOINT_KEPT = 110;
  private static final int PER_STEP_FROM_CENTRE = 10;
  private static final int HISTORY_RANGE = 200;

  /** Beyond this, a larger gift ranks no lower, so that costs fit their bits. */
  private static final int MAX_GIFT = 30;

  private static final int GIFT_STEP = 1 << 12;
  private static final int BLUR = 40;
  private static final int HISTORY_BITS = 14;
  private static final int LEARNING_BITS = 12;
  private static final int MAX_LEARNING_JOINTS = 32;
  private static final int GIFT_CLASSES = Links.LONG + 1;

  private final int[] remoteness;

  /** How often each move has failed of late, from -1 for never to 1 for always, in fixed point. */
  private final int[] failures;

  MoveOrder(Grid grid) {
    remoteness = new int[grid.boxCount() + 1];
    failures = new int[remoteness.length * Grid.SIDES * GIFT_CLASSES];
    for (int box = 0; box < grid.boxCount(); box++) {
      int halfSteps = Math.abs(2 * (box / grid.columns()) + 1 - grid.rows())
          + Math.abs(2 * (box % grid.columns()) + 1 - grid.columns());
      remoteness[box + 1] = halfSteps * PER_STEP_FROM_CENTRE / 2;
    }
  }

  static int moveOf(int rank) {
    return rank & ((1 << MOVE_BITS) - 1);
  }

  /** Ranks a move for a proof. A player who needs a positive margin can spare fewer boxes. */
  int rank(ChainGraph graph, int move, int gift, int target) {
    int cost = placeCost(graph, move)
        + Math.min(gift, MAX_GIFT) * (target > 0 ? PER_BOX_GIVEN_WHEN_BEHIND : PER_BOX_GIVEN)
        + (gift >= Links.LONG ? LONG_CHAIN : 0)
        + ((failures[historyIndex(move, gift)] * HISTORY_RANGE) >> HISTORY_BITS);
    return cost << MOVE_BITS | move;
  }

  /** Ranks smaller gifts strictly first, so that a search that sees no difference gives least. */
  int rankByGift(ChainGraph graph, int move) {
    int cost = Math.min(graph.gift(move), MAX_GIFT) * GIFT_STEP + placeCost(graph, move);
    return cost << MOVE_BITS | move;
  }

  /** Returns a rank shifted a little at random, for variety among similar moves. */
  static int blur(int rank, Dice dice) {
    return rank + (dice.nextInt(BLUR) << MOVE_BITS);
  }

  /** Notes how a searched move fared. The larger the position, the more that teaches. */
  void learn(ChainGraph graph, int move, boolean succeeded) {
    int index = historyIndex(move, graph.gift(move));
    int joints = Math.min(graph.jointCount(), MAX_LEARNING_JOINTS);
    int verdict = (succeeded ? -1 : 1) << HISTORY_BITS;
    failures[index] += ((verdict - failures[index]) * joints * joints) >> LEARNING_BITS;
  }

  private int placeCost(ChainGraph graph, int move) {
    if (ChainGraph.isLoose(move)) {
      return LOOSE;
    }
    int near = endCost(graph, Links.vertexOf(move));
    int far = Links.farVertex(graph.link(move));
    return near
        + (far == Links.GROUND
            ? TO_GROUND + remoteness[Links.vertexOf(move)]
            : endCost(graph, far));
  }

  private int endCost(ChainGraph graph, int joint) {
    return remoteness[joint] + graph.degree(joint) / Grid.SIDES * PER_JOINT_KEPT;
  }

  private static int historyIndex(int move, int gift) {
    return move * GIFT_CLASSES + Math.min(gift, Links.LONG);
  }
}
