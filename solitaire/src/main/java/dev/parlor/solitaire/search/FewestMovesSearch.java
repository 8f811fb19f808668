package dev.parlor.solitaire.search;

import dev.parlor.core.internal.SearchLimits;
import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.board.JumpBits;
import dev.parlor.solitaire.rules.PegPosition;
import dev.parlor.solitaire.rules.WinFilter;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Finds a solution with the fewest moves, by dynamic programming over the levels of a breadth-first
 * search. A move is a run of jumps by one peg.
 *
 * <p>For each canonical board it keeps the fewest moves that reach it, and its <i>landings</i>: the
 * holes where the last move of such a path can end. A jump from a landing continues that move, and
 * any other jump starts a new one. Longer paths to the board can be forgotten, because continuing
 * one of them is no better than starting a new move after the shortest. So each board is expanded
 * just once.
 *
 * <p>A {@link ShortSolutionSearch} runs it on part of each level, which gives the fewest moves
 * among the solutions that pass only through the boards that it keeps.
 */
public final class FewestMovesSearch {
  // A row of a level is a board, its moves and its landings.
  static final int MOVES = 1;
  static final int LANDINGS = 2;
  static final int ROW_LENGTH = 3;

  private final SearchSpace space;
  private final SearchBudget budget;
  private final LevelExpander expander;
  private final JumpBits[] jumps;

  /**
   * Sorted arrays of the visited boards, indexed by their number of pegs and their fewest moves.
   */
  private final long[][][] visited;

  FewestMovesSearch(SearchSpace space, WinFilter filter, SearchBudget budget) {
    this.space = space;
    this.budget = budget;
    this.expander = new LevelExpander(space, filter, budget);
    this.jumps = space.layout().jumps().toArray(JumpBits[]::new);
    this.visited = new long[Long.bitCount(space.start()) + 1][][];
  }

  public static Optional<List<Jump>> find(
      PegPosition start, WinFilter filter, SearchLimits limits) {
    try (SearchBudget budget =
        new SearchBudget("finding the fewest moves", limits, Long.MAX_VALUE)) {
      Optional<List<Jump>> solution = new FewestMovesSearch(new SearchSpace(start), filter, budget)
          .run(UnaryOperator.identity());
      budget.report();
      return solution;
    }
  }

  /** Searches once. {@code selection} takes each level's rows, and returns those to keep. */
  Optional<List<Jump>> run(UnaryOperator<long[]> selection) {
    if (space.isRuledOutByClass() || space.solutionLength() < 0) {
      return Optional.empty();
    }
    int lastPegs = space.goal().pegCount();
    long[] rows = budget.newLongs(ROW_LENGTH);
    rows[0] = space.canonical(space.start());
    for (int pegs = visited.length - 1; pegs > lastPegs; pegs--) {
      rows = selection.apply(rows);
      visited[pegs] = sortByMoves(rows);
      Frontier next = expand(rows);
      budget.release(rows);
      rows = next.drain();
    }
    visited[lastPegs] = sortByMoves(rows);
    budget.release(rows);
    Optional<List<Jump>> solution = pathToBestOf(visited[lastPegs]);
    Arrays.stream(visited, lastPegs, visited.length)
        .flatMap(Arrays::stream)
        .forEach(budget::release);
    return solution;
  }

  private Optional<List<Jump>> pathToBestOf(long[][] boardsByMoves) {
    for (int moves = 0; moves < boardsByMoves.length; moves++) {
      for (long board : boardsByMoves[moves]) {
        if (space.isSolved(board)) {
          return Optional.of(pathTo(board, moves));
        }
      }
    }
    return Optional.empty();
  }

  private Frontier expand(long[] rows) {
    Frontier next = new Frontier(ROW_LENGTH - 1, rows.length / ROW_LENGTH, budget);
    expander.expand(rows, ROW_LENGTH, next, (row, number, nextRow) -> {
      JumpBits jump = jumps[number];
      long moves = rows[row + MOVES] + ((rows[row + LANDINGS] & jump.from()) == 0 ? 1 : 0);
      long fewest = next.get(nextRow + MOVES);
      boolean better = fewest == 0 || moves < fewest;
      if (better || moves == fewest) {
        long landing = space.mapHoles(jump.to(), rows[row] ^ jump.touched(), next.get(nextRow));
        next.set(nextRow + MOVES, moves);
        next.set(nextRow + LANDINGS, landing | (better ? 0 : next.get(nextRow + LANDINGS)));
      }
    });
    return next;
  }

  private long[][] sortByMoves(long[] rows) {
    int[] counts = new int[visited.length];
    for (int row = 0; row < rows.length; row += ROW_LENGTH) {
      counts[(int) rows[row + MOVES]]++;
    }
    long[][] boards = Arrays.stream(counts).mapToObj(budget::newLongs).toArray(long[][]::new);
    for (int row = 0; row < rows.length; row += ROW_LENGTH) {
      int moves = (int) rows[row + MOVES];
      boards[moves][--counts[moves]] = rows[row];
    }
    Arrays.stream(boards).forEach(Arrays::sort);
    return boards;
  }

  /** Reconstructs a solution by undoing whole moves, each to a board reached in one move fewer. */
  private List<Jump> pathTo(long solved, int moveCount) {
    Deque<JumpBits> path = new ArrayDeque<>();
    long pegs = solved;
    for (int moves = moveCount - 1; moves >= 0; moves--) {
      pegs = takeBackMove(pegs, pegs, moves, path);
    }
    return space.fromStart(pegs, List.copyOf(path));
  }

  /**
   * Undoes one move by a peg in {@code movers}, to a board whose fewest moves are {@code moves}.
   * Pushes the move's jumps onto {@code path} and returns that board, or returns 0 if there is no
   * such move.
   */
  private long takeBackMove(long pegs, long movers, int moves, Deque<JumpBits> path) {
    // Each board within the move was visited too. A peg on an empty board can go back along
    // countless other trails, which this cuts off.
    if (!wasVisited(pegs, moves + 1)) {
      return 0;
    }
    for (JumpBits jump : jumps) {
      if ((jump.to() & movers) != 0 && jump.canTakeBack(pegs)) {
        long before = pegs ^ jump.touched();
        path.push(jump);
        long origin =
            wasVisited(before, moves) ? before : takeBackMove(before, jump.from(), moves, path);
        if (origin != 0) {
          return origin;
        }
        path.pop();
      }
    }
    return 0;
  }

  private boolean wasVisited(long pegs, int moves) {
    return Arrays.binarySearch(visited[Long.bitCount(pegs)][moves], space.canonical(pegs)) >= 0;
  }
}
