package dev.parlor.dots.search;

import com.google.common.primitives.ImmutableIntArray;
import dev.parlor.core.LimitExceededException;
import dev.parlor.dots.board.Board;
import dev.parlor.dots.graph.Position;
import java.util.concurrent.CancellationException;

/** Finds a board's value, and then asks of each free line only whether it keeps that value. */
public final class OptimalLines {
  private final Board board;
  private final Position root;
  private final Workspace workspace;
  private final Solver solver;

  private OptimalLines(Board board, Settings settings) {
    Budget budget = new Budget(settings);
    this.board = board;
    root = new Position(board);
    workspace = new Workspace(root, settings, budget);
    solver = workspace.newSolver();
  }

  public static ImmutableIntArray find(Board board, Settings settings) {
    return new OptimalLines(board, settings).find();
  }

  private ImmutableIntArray find() {
    ImmutableIntArray.Builder lines = ImmutableIntArray.builder();
    boolean finished = workspace.meter.attempt(() -> {
      int margin = Solver.margin(root, solver.value(root, 0));
      board.freeLines().filter(line -> keeps(line, margin)).forEach(lines::add);
    });
    if (!finished) {
      throw unfinished(workspace.budget);
    }
    workspace.budget.report();
    return lines.build();
  }

  private static RuntimeException unfinished(Budget budget) {
    String when = " before the optimal lines were proved";
    return budget.isStopped()
        ? new CancellationException("the search was stopped" + when)
        : new LimitExceededException("the search reached its " + budget.limitMet() + when);
  }

  private boolean keeps(int line, int margin) {
    workspace.meter.poll();
    Board after = board.copy();
    int closed = after.draw(line);
    Position next = new Position(after);
    return closed > 0 ? reaches(next, margin - closed) : !reaches(next, 2 - margin);
  }

  /** Returns whether the mover makes a margin, by taking everything or by double-dealing. */
  private boolean reaches(Position position, int margin) {
    int needed = margin - position.captures().boxCount();
    int handout = position.captures().handoutSize();
    return (handout > 0 && needed <= -handout)
        || graphReaches(position, needed)
        || (handout > 0 && !graphReaches(position, 2 - needed - 2 * handout));
  }

  private boolean graphReaches(Position position, int target) {
    return solver.test(position, target).margin() >= target;
  }
}
