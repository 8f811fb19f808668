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
  /** In a position this large, it pays to look up every move before searching any. */
  private static final int MIN_SURVEYED_JOINTS = 8;

  /** Smaller positions are solved sooner than threads could agree on who does it. */
  private static final int MIN_SHARED_JOINTS = 6;

  /** In place of a bound: another thread is at this move. */
  private static final int PUT_OFF = Integer.MIN_VALUE;

  private final Table table;
  private final Claims claims;
  private final Meter meter;
  private final MoveOrder order;
  private final History history;
  private final GraphKey key;
  private final Endgame endgame;

  /** For each node of the current line, the ranks of its moves and then the moves it put off. */
  private final int[] stack;

  /** The move that was settled last. When a test succeeds, that is the one that did it. */
  private int lastSettled;

  Prover(Position largest, Table table, Claims claims, Meter meter) {
    this.table = table;
    this.claims = claims;
    this.meter = meter;
    order = new MoveOrder(largest.grid());
    history = new History(largest.grid());
    key = new GraphKey(largest.grid());
    endgame = new Endgame(largest.grid());
    stack = new int[stackSize(largest)];
  }

  static int stackSize(Position position) {
    return (position.chainCount() + 1) * 2 * Moves.roomFor(position);
  }

  Meter meter() {
    return meter;
  }

  /** Returns a bound on a graph's value, with a move that makes it if it reaches the target. */
  Plan test(ChainGraph graph, int target) {
    int bound = expand(graph, target, 0);
    return bound >= target ? new Plan(bound, lastSettled, null) : Plan.endingWith(bound);
  }

  /** Returns whether the table already shows that a move falls short of a target. */
  boolean isRefuted(ChainGraph graph, int move, int target) {
    return Table.upper(lookUp(graph, move)) < target;
  }

  private int expand(ChainGraph graph, int target, int start) {
    meter.countNode();
    int end = Moves.list(graph, stack, start);
    meter.spend((end - start) * (1 + graph.jointCount()));
    // The root is surveyed too, so that a question asked again is answered from the table.
    if (start == 0 || graph.jointCount() >= MIN_SURVEYED_JOINTS) {
      for (int i = start; i < end; i++) {
        int lower = Table.lower(lookUp(graph, stack[i]));
        if (lower >= target) {
          lastSettled = stack[i];
          return lower;
        }
      }
    }
    order.rank(graph, stack, start, end, target, history);
    return tryInOrder(graph, target, start, end);
  }

  /**
   * After the first move, which usually settles the node if any does, a move that another thread is
   * at is put off: by the end, its answer may be in the table.
   */
  private int tryInOrder(ChainGraph graph, int target, int start, int end) {
    int best = -graph.boxCount();
    int top = end;
    for (int i = start, rank = -1; i < end; i++) {
      rank = MoveOrder.next(stack, start, end, rank);
      int bound = testMove(graph, MoveOrder.moveOf(rank), target, top, i > start);
      if (bound >= target) {
        return bound;
      } else if (bound == PUT_OFF) {
        stack[top++] = MoveOrder.moveOf(rank);
      }
      best = Math.max(best, bound);
    }
    for (int i = end; i < top && best < target; i++) {
      best = Math.max(best, testMove(graph, stack[i], target, top, false));
    }
    return best;
  }

  private int testMove(ChainGraph graph, int move, int target, int top, boolean mayPutOff) {
    int gift = graph.gift(move);
    int handout = ChainGraph.handout(move, gift);
    // A long chain's taker picks the better side of what follows, for the price of a handout.
    if (handout > 0 && handout - gift < target) {
      return handout - gift - ((handout - gift - target) & 1);
    }
    int mark = graph.play(move);
    int rest = knownBounds(graph);
    int known = boundsOfMove(gift, handout, rest);
    boolean open = Table.lower(known) < target && Table.upper(known) >= target;
    int bound = open
        ? searchMove(graph, gift, handout, rest, target, top, mayPutOff)
        : verdict(known, target);
    graph.undo(mark);
    if (open && bound != PUT_OFF) {
      history.note(move, gift, graph.jointCount(), bound >= target);
    }
    lastSettled = move;
    return bound;
  }

  /**
   * Narrows the bounds of the graph after a move, whose key is fresh, until they settle the move.
   */
  private int searchMove(
      ChainGraph graph, int gift, int handout, int known, int target, int top, boolean mayPutOff) {
    long check = key.check();
    int address = key.address();
    boolean shared = claims.isShared() && graph.jointCount() >= MIN_SHARED_JOINTS;
    if (shared && !claims.claim(check) && mayPutOff) {
      return PUT_OFF;
    }
    // The opponent takes the gift and moves on...
    history.switchSides();
    int rest = narrow(graph, known, 2 - target - gift, top);
    history.switchSides();
    if (handout > 0 && -gift - Table.upper(rest) >= target) {
      // ...or hands the last boxes back, and the move with them.
      rest = narrow(graph, rest, target + gift - 2 * handout, top);
    }
    table.store(check, address, rest, graph.jointCount());
    if (shared) {
      claims.release(check);
    }
    return verdict(boundsOfMove(gift, handout, rest), target);
  }

  /** Returns the one of two bounds that settles a test. */
  private static int verdict(int bounds, int target) {
    return Table.lower(bounds) >= target ? Table.lower(bounds) : Table.upper(bounds);
  }

  /** Returns a graph's bounds, made tight enough to lie on one side of a target. */
  private int narrow(ChainGraph graph, int bounds, int target, int top) {
    int lower = Table.lower(bounds);
    int upper = Table.upper(bounds);
    if (lower >= target || upper < target) {
      return bounds;
    }
    int bound = expand(graph, target, top);
    return bound >= target ? Table.bounds(bound, upper) : Table.bounds(lower, bound);
  }

  /** Returns the bounds on a move's margin that need no search. */
  private int lookUp(ChainGraph graph, int move) {
    int gift = graph.gift(move);
    int mark = graph.play(move);
    int rest = knownBounds(graph);
    graph.undo(mark);
    return boundsOfMove(gift, ChainGraph.handout(move, gift), rest);
  }

  private int knownBounds(ChainGraph graph) {
    if (graph.jointCount() == 0) {
      int value = endgame.value(graph);
      return Table.bounds(value, value);
    }
    key.compute(graph);
    int bounds = table.find(key.check(), key.address());
    return bounds == Table.UNKNOWN ? Table.bounds(-graph.boxCount(), graph.boxCount()) : bounds;
  }

  /** Turns bounds on the graph after a move into bounds on the move. */
  private static int boundsOfMove(int gift, int handout, int rest) {
    int lower = -gift - Table.upper(rest);
    int upper = -gift - Table.lower(rest);
    if (handout > 0) {
      lower = Math.min(lower, 2 * handout - gift + Table.lower(rest));
      upper = Math.min(upper, 2 * handout - gift + Table.upper(rest));
    }
    return Table.bounds(lower, upper);
  }
}
