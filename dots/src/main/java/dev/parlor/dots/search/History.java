package dev.parlor.dots.search;

import dev.parlor.dots.board.Grid;
import dev.parlor.dots.graph.Links;

/**
 * How each move has fared so far in a proof, for each player and size of gift. A result counts
 * twice as much for each joint of its position, roughly as the work behind it does.
 */
final class History {
  /** The cost of a move that always fails. One that always succeeds costs as much below zero. */
  static final int RANGE = 400;

  /** The weight of the neutral result with which every move starts. */
  private static final double PRIOR = 1000;

  private static final int GIFT_CLASSES = Links.LONG + 1;

  private final double[] weights;
  private final double[] netFailures;
  private final int[] costs;

  /** Where the results of the player to move start. Each player has half of each array. */
  private int half;

  History(Grid grid) {
    costs = new int[2 * (grid.boxCount() + 1) * Grid.SIDES * GIFT_CLASSES];
    weights = new double[costs.length];
    netFailures = new double[costs.length];
  }

  void switchSides() {
    half = costs.length / 2 - half;
  }

  int cost(int move, int gift) {
    return costs[indexOf(move, gift)];
  }

  void note(int move, int gift, int joints, boolean succeeded) {
    int index = indexOf(move, gift);
    double weight = Math.scalb(1.0, joints);
    weights[index] += weight;
    netFailures[index] += succeeded ? -weight : weight;
    costs[index] = (int) (RANGE * netFailures[index] / (PRIOR + weights[index]));
  }

  private int indexOf(int move, int gift) {
    return half + move * GIFT_CLASSES + Math.min(gift, Links.LONG);
  }
}
