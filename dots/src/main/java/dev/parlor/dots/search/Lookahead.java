package dev.parlor.dots.search;

import dev.parlor.core.internal.SplitMix64;
import dev.parlor.dots.graph.ChainGraph;
import dev.parlor.dots.graph.Estimator;
import dev.parlor.dots.graph.GraphKey;
import dev.parlor.dots.graph.Moves;
import dev.parlor.dots.graph.Nimstring;
import dev.parlor.dots.graph.Position;
import java.util.Arrays;
import java.util.function.Consumer;

/** Alpha-beta search to a depth, with an {@link Estimator} at the horizon. One thread runs it. */
final class Lookahead {
  static final int MAX_DEPTH = 64;

  /** How many moves a selective search tries below the root. */
  private static final int BEAM = 6;

  /** Larger graphs cost more to hash than their rare repeats would save. */
  private static final int MAX_HASHED_JOINTS = 40;

  // The size of the regions that the estimator works out grows with the depth. On a small board,
  // one more turn of search is the cheaper way to see as far.
  private static final int FIRST_REGION = 8;
  private static final int REGION_PER_TURN = 3;
  private static final int SMALL_BOARD_REGION = 11;
  private static final int SMALL_BOARD_BOXES = 25;

  private final Table table;
  private final Meter meter;
  private final boolean selective;
  private final MoveOrder order;
  private final GraphKey key;
  private final Estimator estimator;
  private final int largestRegion;
  private final int[] moves;

  private int regionLimit;

  /** Keeps each pass's entries in the table apart from the others' and from the proofs. */
  private long pass;

  private boolean guessed;

  Lookahead(Position largest, Table table, Meter meter, boolean selective) {
    this.table = table;
    this.meter = meter;
    this.selective = selective;
    order = new MoveOrder(largest.grid());
    key = new GraphKey(largest.grid());
    estimator = new Estimator(largest.grid(), meter::countNode);
    largestRegion =
        largest.grid().boxCount() <= SMALL_BOARD_BOXES ? SMALL_BOARD_REGION : Nimstring.MAX_REGION;
    moves = new int[stackSize(largest)];
  }

  static int stackSize(Position position) {
    return (Math.min(MAX_DEPTH, position.chainCount()) + 1) * Moves.roomFor(position);
  }

  /** Begins one or more searches that share their table entries. */
  void startPass(int depth) {
    pass++;
    guessed = false;
    regionLimit = Math.min(largestRegion, FIRST_REGION + REGION_PER_TURN * depth);
  }

  /** Returns whether this pass has so far followed every line that matters to its end. */
  boolean isExact() {
    return !guessed;
  }

  /** Returns an estimate that is quick on any board, and that no limit interrupts. */
  int glance(ChainGraph graph) {
    return estimator.estimate(graph, 0);
  }

  int value(ChainGraph graph, int depth) {
    return search(graph, depth, -Table.INFINITY, Table.INFINITY, 0).margin();
  }

  /** Searches the given moves in order, and hands over each plan that is the best so far. */
  void choose(ChainGraph graph, int[] candidates, int depth, Consumer<Plan> best) {
    int alpha = -Table.INFINITY;
    for (int move : candidates) {
      Plan plan = searchMove(graph, move, depth, alpha, Table.INFINITY, 0);
      if (plan.margin() > alpha) {
        alpha = plan.margin();
        best.accept(plan);
      }
    }
  }

  /** Returns a plan whose margin is exact inside the window, and a bound outside it. */
  private Plan search(ChainGraph graph, int depth, int alpha, int beta, int top) {
    meter.countNode();
    meter.spend(graph.jointCount() + graph.boxCount());
    if (depth == 0 || graph.jointCount() == 0) {
      guessed |= graph.jointCount() > 0;
      return Plan.endingWith(estimator.estimate(graph, regionLimit));
    }
    if (graph.jointCount() > MAX_HASHED_JOINTS) {
      return expand(graph, depth, alpha, beta, top);
    }
    key.compute(graph);
    long salt = SplitMix64.seedAt(pass, depth);
    long check = key.check() + salt;
    int address = key.address() + (int) salt;
    int known = table.find(check, address);
    // Only a value outside the window is taken, so that the plan inside it stays whole.
    if (Table.lower(known) >= beta || Table.upper(known) <= alpha) {
      return Plan.endingWith(Table.lower(known) >= beta ? Table.lower(known) : Table.upper(known));
    }
    Plan plan = expand(graph, depth, alpha, beta, top);
    int lower = plan.margin() > alpha ? plan.margin() : -Table.INFINITY;
    int upper = plan.margin() < beta ? plan.margin() : Table.INFINITY;
    table.store(check, address, Table.bounds(lower, upper), depth);
    return plan;
  }

  private Plan expand(ChainGraph graph, int depth, int alpha, int beta, int start) {
    int end = Moves.list(graph, moves, start);
    order.rankByGift(graph, moves, start, end);
    Arrays.sort(moves, start, end);
    if (selective && end > start + BEAM) {
      end = start + BEAM;
      guessed = true;
    }
    Plan best = Plan.endingWith(-Table.INFINITY);
    for (int i = start; i < end && best.margin() < beta; i++) {
      int move = MoveOrder.moveOf(moves[i]);
      Plan plan = searchMove(graph, move, depth, Math.max(alpha, best.margin()), beta, end);
      best = plan.margin() > best.margin() ? plan : best;
    }
    return best;
  }

  private Plan searchMove(ChainGraph graph, int move, int depth, int alpha, int beta, int top) {
    int gift = graph.gift(move);
    int handout = ChainGraph.handout(move, gift);
    if (handout > 0 && handout - gift <= alpha) {
      return Plan.endingWith(handout - gift);
    }
    // A long chain's taker can play either side of what follows, so alpha bounds it both ways.
    int least = handout > 0 ? alpha + gift - 2 * handout : -beta - gift;
    int most = -alpha - gift;
    int mark = graph.play(move);
    Plan rest = search(
        graph, depth - 1, Math.max(least, -Table.INFINITY), Math.min(most, Table.INFINITY), top);
    graph.undo(mark);
    return new Plan(Moves.margin(gift, handout, rest.margin()), move, rest);
  }
}
