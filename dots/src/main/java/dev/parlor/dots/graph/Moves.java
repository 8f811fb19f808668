package dev.parlor.dots.graph;

import static dev.parlor.dots.graph.Links.LONG;

import dev.parlor.dots.board.Grid;

/**
 * Lists the moves that matter.
 *
 * <p>Making a long chain one box longer changes a position's value by at most one, which is what
 * the extra box costs to give away. So of the loose long chains only the shortest is worth opening,
 * and the same holds for loose loops, and for loose chains of one box and two. Of two equal chains
 * that leave a joint for the ground by neighboring slots, one is enough.
 */
public final class Moves {
  /** The most moves that loose chains and loops add to a list. */
  private static final int MAX_LOOSE = 3;

  private Moves() {}

  /** Returns how much room a list needs, in a position or any that follows it. */
  public static int roomFor(Position position) {
    return position.jointedCount() + MAX_LOOSE + 1;
  }

  /** Writes the moves from index {@code start} on, and returns the index after the last. */
  public static int list(ChainGraph graph, int[] moves, int start) {
    int end = start;
    int shortest = LONG;
    for (int i = 0; i < graph.jointCount(); i++) {
      int first = Links.slot(graph.joints[i], 0);
      int previous = Links.NONE;
      for (int side = 0; side < Grid.SIDES; side++) {
        int link = graph.links[first + side];
        // Written whether or not it counts, as the test is too erratic to branch on.
        moves[end] = first + side;
        end += nearEndCount(first + side, link) & Links.count(link ^ previous);
        shortest = Math.min(shortest, Links.length(link) & Integer.MAX_VALUE);
        previous = link == Links.NONE ? previous : link;
      }
    }
    boolean anyShort = shortest < LONG;
    if (graph.looseShorts() != 0) {
      // Once all else is long, a short chain given away first never does worse.
      end = anyShort ? end : start;
      moves[end++] = Integer.numberOfTrailingZeros(graph.looseShorts());
      if (!anyShort) {
        return end;
      }
    }
    if (graph.looseLoops.size() > 0) {
      moves[end++] = ChainGraph.LOOSE_LOOP;
    }
    if (graph.looseChains.size() > 0) {
      moves[end++] = ChainGraph.LOOSE_LONG;
    }
    return end;
  }

  /** Returns 1 if a chain leaves this slot for a lower one, which is the end that names it. */
  static int nearEndCount(int slot, int link) {
    return Links.count(link) & (Links.farSlot(link) - slot) >>> (Integer.SIZE - 1);
  }

  /** Returns the margin of giving boxes away, if {@code rest} is that of moving next after them. */
  public static int margin(int gift, int handout, int rest) {
    return -gift - takersBest(handout, rest);
  }

  /** Returns what the taker of a gift makes beyond it, by moving on or by double-dealing. */
  public static int takersBest(int handout, int rest) {
    return handout == 0 ? rest : Math.max(rest, -rest - 2 * handout);
  }
}
