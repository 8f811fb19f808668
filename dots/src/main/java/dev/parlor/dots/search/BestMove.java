package dev.parlor.dots.search;

import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import dev.parlor.core.internal.Dice;
import dev.parlor.dots.board.Board;
import dev.parlor.dots.board.Captures;
import dev.parlor.dots.graph.ChainGraph;
import dev.parlor.dots.graph.Links;
import dev.parlor.dots.graph.Moves;
import dev.parlor.dots.graph.Position;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One search for the best move. Whatever is done with the boxes on offer, the same graph follows,
 * so its value and best move decide the whole turn.
 */
public final class BestMove implements Workspace.Task {
  /** How much tracing of the expected play, in turns times lines, may follow a stop. */
  private static final int OVERTIME_WORK = 2048;

  private final Budget budget;
  private final Position position;
  private final Workspace workspace;
  private final Bracket bracket;
  private final int[] candidates;
  private @Nullable Solver solver;

  private Plan plan;
  private int depth;
  private boolean exact;

  /**
   * Prepares a search of a board that has a free line.
   *
   * @param lead how many more boxes the player to move owns than the opponent
   * @param seed decides among moves that look equally good
   */
  public BestMove(Board board, int lead, Settings settings, long seed) {
    budget = new Budget(settings);
    position = new Position(board);
    workspace = new Workspace(position, settings, budget);
    ChainGraph graph = position.newGraph();
    // The first question is the one that matters most, in case there is no time for another:
    // whether to double-deal, or else whether the game can be saved.
    Captures captures = position.captures();
    bracket = new Bracket(
        graph, captures.handoutSize() > 0 ? -captures.handoutSize() : -lead - captures.boxCount());
    candidates = candidatesOf(graph, new Dice(seed));
    exact = candidates.length == 0;
    plan = new Plan(workspace.lookahead.glance(graph), exact ? Plan.NO_MOVE : candidates[0], null);
  }

  private int[] candidatesOf(ChainGraph graph, Dice dice) {
    int[] moves = new int[Moves.roomFor(position)];
    int count = Moves.list(graph, moves, 0);
    new MoveOrder(position.grid()).rankByGift(graph, moves, 0, count);
    for (int i = 0; i < count; i++) {
      moves[i] = MoveOrder.blur(moves[i], dice);
    }
    return Arrays.stream(moves, 0, count).sorted().map(MoveOrder::moveOf).toArray();
  }

  /** Returns just the line to draw, without a search if it is a capture that cannot be wrong. */
  public int choose() {
    if (position.captures().freeLines().isEmpty()) {
      search();
      budget.report();
    }
    return turnOf(position, plan).get(0);
  }

  public Prediction predict() {
    search();
    if (solver != null && bracket.isClosed()) {
      plan = solver.extend(position.newGraph(), plan);
    }
    ImmutableIntArray lines = expectedPlay();
    budget.report();
    int margin = Solver.margin(position, plan.margin());
    return new Prediction(lines, margin, exact, depth, budget.nodes(), budget.elapsed());
  }

  private void search() {
    if (!exact) {
      workspace.run(this);
    }
    if (bracket.best().move() != Plan.NO_MOVE) {
      plan = bracket.best();
      exact = bracket.isClosed();
      depth = position.chainCount();
    } else if (plan.margin() > bracket.upper()) {
      plan = new Plan(bracket.upper(), plan.move(), plan.next());
    }
  }

  @Override
  public boolean estimate(int turns) {
    exact = false;
    int[] moves = unrefuted();
    // With the last best move first, even a pass that is cut short can only improve on it.
    int previous = Ints.indexOf(moves, plan.move());
    if (previous > 0) {
      Ints.rotate(moves, 1, 0, previous + 1);
    } else if (previous < 0) {
      plan = new Plan(plan.margin(), moves[0], null);
    }
    workspace.lookahead.startPass(turns);
    workspace.lookahead.choose(position.newGraph(), moves, turns, better -> plan = better);
    depth = turns;
    exact = workspace.lookahead.isExact() && moves.length == candidates.length;
    return workspace.lookahead.isExact();
  }

  /** Returns the moves that an unfinished proof has not ruled out, or all if it has left none. */
  private int[] unrefuted() {
    Solver prover = solver;
    if (prover == null) {
      return candidates.clone();
    }
    ChainGraph graph = position.newGraph();
    int[] left = Arrays.stream(candidates)
        .filter(move -> !prover.isRefuted(graph, move, bracket.target()))
        .toArray();
    return left.length > 0 ? left : candidates.clone();
  }

  @Override
  public void prove() {
    Solver prover = solver == null ? workspace.newSolver() : solver;
    solver = prover;
    bracket.close(target -> prover.test(position, target));
  }

  @Override
  public boolean isPartlyProved() {
    return bracket.best().move() != Plan.NO_MOVE;
  }

  private ImmutableIntArray expectedPlay() {
    ImmutableIntArray.Builder lines = ImmutableIntArray.builder();
    Position current = position;
    Plan step = plan;
    for (int work = 0; step != null; work += position.grid().lineCount()) {
      ImmutableIntArray turn = turnOf(current, step);
      lines.addAll(turn);
      if (current.chainCount() == 0 || (work >= OVERTIME_WORK && budget.isOver())) {
        break;
      }
      Board board = current.start().copy();
      turn.forEach(board::draw);
      // After a double-deal the opponent takes the handout, and then faces the same graph.
      Plan next = declines(current.captures(), step) ? step : step.next();
      current = new Position(board);
      step = next != null && next.move() != Plan.NO_MOVE ? next : planForShortChains(current);
    }
    return lines.build();
  }

  /** A plan leaves out the short chains that cancel. Once only such are left, the shortest goes. */
  private static @Nullable Plan planForShortChains(Position position) {
    ImmutableIntArray gifts = position.gifts();
    if (position.jointedCount() > 0 || gifts.stream().anyMatch(gift -> gift >= Links.LONG)) {
      return null;
    }
    return new Plan(0, gifts.contains(1) ? ChainGraph.LOOSE_ONE : ChainGraph.LOOSE_TWO, null);
  }

  private static boolean declines(Captures captures, Plan plan) {
    return captures.handoutSize() > 0 && plan.margin() < -captures.handoutSize();
  }

  /** Returns the lines of one turn: the captures, and the line that ends it. */
  private static ImmutableIntArray turnOf(Position position, Plan plan) {
    Captures captures = position.captures();
    ImmutableIntArray.Builder lines = ImmutableIntArray.builder().addAll(captures.freeLines());
    if (declines(captures, plan)) {
      return lines.add(captures.decliningLine()).build();
    }
    lines.addAll(captures.handoutLines());
    if (position.chainCount() > 0) {
      lines.add(position.lineOf(plan.move()));
    }
    return lines.build();
  }
}
