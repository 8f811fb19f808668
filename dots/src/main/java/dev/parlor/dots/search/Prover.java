package dev.parlor.dots.search;

import dev.parlor.dots.graph.ChainGraph;
import dev.parlor.dots.graph.Endgame;
import dev.parlor.dots.graph.GraphKey;
import dev.parlor.dots.graph.Moves;
import dev.parlor.dots.graph.Position;

/**
 * One thread's exact search. It answers a single kind of question: can the player to move make a
 * margin of at least some target? Targets have the parity of the boxes in play, as margins do.
 *
 * <p>Each answer is a bound. If it reaches the target the margin is at least that, and otherwise
 * the margin is at most that.
 */
final class Prover {
  /** Smaller positions are solved sooner than threads could agree on who does it. */
  private static final int MIN_SHARED_JOINTS = 7;

  static final int BYTES_PER_MOVE = 2 * Integer.BYTES + Long.BYTES;

  private final Table table;
  private final Claims claims;
  private final Meter meter;
  private final MoveOrder order;
  private final GraphKey key;
  private final Endgame endgame;

  // The moves still to try at each node of the current line, with the keys that they lead to.
  private final int[] moves;
  private final long[] checks;
  private final int[] addresses;

  /** The move that was settled last. When a test succeeds, that is the one that did it. */
  private int lastSettled;

  Prover(Position largest, Table table, Claims claims, Meter meter) {
    this.table = table;
    this.claims = claims;
    this.meter = meter;
    order = new MoveOrder(largest.grid());
    key = new GraphKey(largest.grid());
    endgame = new Endgame(largest.grid());
    moves = new int[stackSize(largest)];
    checks = new long[moves.length];
    addresses = new int[moves.length];
  }

  static int stackSize(Position position) {
    return (position.chainCount() + 2) * Moves.roomFor(position);
  }

  Meter meter() {
    return meter;
  }

  /** Returns a bound on a graph's value, with a move that makes it if it reaches the target. */
  Plan test(ChainGraph graph, int target) {
    meter.countNode();
    int bound = expand(graph, target, 0);
    return bound >= target ? new Plan(bound, lastSettled, null) : Plan.endingWith(bound);
  }

  private int testMove(ChainGraph graph, int move, int target, long check, int address, int top) {
    int gift = graph.gift(move);
    int handout = ChainGraph.handout(move, gift);
    int mark = graph.play(move);
    // The opponent takes the gift and moves on...
    int bound = -gift - test(graph, 2 - target - gift, check, address, top);
    if (handout > 0 && bound >= target) {
      // ...or hands the last boxes back, and the move with them.
      int kept = 2 * handout - gift;
      bound = Math.min(bound, kept + test(graph, target - kept, check, address, top));
    }
    graph.undo(mark);
    order.learn(graph, move, bound >= target);
    lastSettled = move;
    return bound;
  }

  private int test(ChainGraph graph, int target, long check, int address, int top) {
    int known = knownBounds(graph, check, address);
    int lower = Table.lower(known);
    int upper = Table.upper(known);
    if (lower >= target || upper < target) {
      return lower >= target ? lower : upper;
    }
    meter.countNode();
    int bound = expand(graph, target, top);
    int bounds = bound >= target ? Table.bounds(bound, upper) : Table.bounds(lower, bound);
    table.store(check, address, bounds, graph.jointCount());
    return bound;
  }

  private int knownBounds(ChainGraph graph, long check, int address) {
    if (graph.jointCount() == 0) {
      int value = endgame.value(graph);
      return Table.bounds(value, value);
    }
    int bounds = table.find(check, address);
    return bounds == Table.UNKNOWN ? Table.bounds(-graph.boxCount(), graph.boxCount()) : bounds;
  }

  /** Looks up every move before it searches any, as a known answer often settles the node. */
  private int expand(ChainGraph graph, int target, int start) {
    int listed = listInOrder(graph, target, start);
    meter.spend((listed - start) * graph.jointCount());
    int best = -graph.boxCount();
    int end = start;
    for (int i = start; i < listed; i++) {
      int move = MoveOrder.moveOf(moves[i]);
      int bounds = lookUp(graph, move, target);
      if (Table.lower(bounds) >= target) {
        lastSettled = move;
        return Table.lower(bounds);
      } else if (Table.upper(bounds) < target) {
        best = Math.max(best, Table.upper(bounds));
      } else {
        moves[end] = move;
        checks[end] = key.check();
        addresses[end++] = key.address();
      }
    }
    return Math.max(best, search(graph, target, start, end));
  }

  private int listInOrder(ChainGraph graph, int target, int start) {
    int end = Moves.list(graph, moves, start);
    for (int i = start; i < end; i++) {
      int move = moves[i];
      int ranked = order.rank(graph, move, graph.gift(move), target);
      int place = i;
      for (; place > start && moves[place - 1] > ranked; place--) {
        moves[place] = moves[place - 1];
      }
      moves[place] = ranked;
    }
    return end;
  }

  /** Returns the bounds on a move's margin that need no search, and leaves its key computed. */
  int lookUp(ChainGraph graph, int move, int target) {
    int gift = graph.gift(move);
    int handout = ChainGraph.handout(move, gift);
    if (handout > 0 && handout - gift < target) {
      return Table.bounds(-Table.INFINITY, ceiling(gift, handout, target));
    }
    int mark = graph.play(move);
    if (graph.jointCount() > 0) {
      key.compute(graph);
    }
    int rest = knownBounds(graph, key.check(), key.address());
    graph.undo(mark);
    int lower = -gift - Table.upper(rest);
    int upper = -gift - Table.lower(rest);
    if (handout > 0) {
      lower = Math.min(lower, 2 * handout - gift + Table.lower(rest));
      upper = Math.min(upper, 2 * handout - gift + Table.upper(rest));
    }
    return Table.bounds(lower, upper);
  }

  /**
   * Returns the most that opening a long chain can make, rounded down to a margin's parity. Its
   * taker picks the better side of what follows, for the price of a handout.
   */
  private static int ceiling(int gift, int handout, int target) {
    return handout - gift - ((handout - gift - target) & 1);
  }

  /**
   * Searches the moves in turn. After the first, which usually settles the node if any does, a move
   * that another thread is at is put off: by the end its answer may be in the table.
   */
  private int search(ChainGraph graph, int target, int start, int end) {
    boolean shared = claims.isShared() && graph.jointCount() >= MIN_SHARED_JOINTS;
    int best = -Table.INFINITY;
    int putOff = start;
    for (int i = start; i < end && best < target; i++) {
      if (shared && !claims.claim(checks[i]) && i > start) {
        moves[putOff] = moves[i];
        checks[putOff] = checks[i];
        addresses[putOff++] = addresses[i];
      } else {
        best = Math.max(best, testMove(graph, moves[i], target, checks[i], addresses[i], end));
        if (shared) {
          claims.release(checks[i]);
        }
      }
    }
    for (int i = start; i < putOff && best < target; i++) {
      best = Math.max(best, testMove(graph, moves[i], target, checks[i], addresses[i], end));
    }
    return best;
  }
}
