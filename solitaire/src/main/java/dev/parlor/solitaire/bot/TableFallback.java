package dev.parlor.solitaire.bot;

import dev.parlor.core.LimitExceededException;
import dev.parlor.core.internal.Controls;
import dev.parlor.solitaire.PegSolver;
import dev.parlor.solitaire.Verdict;
import dev.parlor.solitaire.rules.Board;
import dev.parlor.solitaire.rules.Layout;
import dev.parlor.solitaire.table.SweptTable;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plans perfectly on the English board. A short search settles nearly every board in milliseconds
 * and without the table's memory, so the table is built only when that fails.
 */
public final class TableFallback implements Planner {
  /** About as long as it takes to build a table. */
  private static final long SHORT_SEARCH_NODES = 300_000;

  private final Function<PegSolver, Planner> plannerOf;
  private @Nullable SweptTable table;

  /** {@code plannerOf} opens up a solver's seeded search, which is not public. */
  public TableFallback(Function<PegSolver, Planner> plannerOf) {
    this.plannerOf = plannerOf;
  }

  @Override
  public Verdict plan(Board board, long seed) {
    PegSolver solver = PegSolver.create();
    if (!board.layout().equals(Layout.ENGLISH)) {
      return plannerOf.apply(solver).plan(board, seed);
    }
    if (table == null || !table.covers(board)) {
      Verdict verdict =
          plannerOf.apply(solver.withNodeLimit(SHORT_SEARCH_NODES)).plan(board, seed);
      if (verdict.status() != Verdict.Status.GAVE_UP) {
        return verdict;
      }
      table = null; // The old one may stand in the way of the new.
      try {
        table = SweptTable.build(board.goal(), Controls.withBudgetOf(Long.MAX_VALUE));
      } catch (LimitExceededException | CancellationException e) {
        // The heap is too small or the thread is interrupted, but the bot still owes a move.
        return verdict;
      }
    }
    return plannerOf.apply(solver.withTable(table)).plan(board, seed);
  }
}
