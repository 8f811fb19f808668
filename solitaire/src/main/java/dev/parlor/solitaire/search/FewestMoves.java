package dev.parlor.solitaire.search;

import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.rules.Board;
import dev.parlor.solitaire.rules.JumpBits;
import dev.parlor.solitaire.rules.WinFilter;
import dev.parlor.solitaire.support.Memory;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Finds a solution with the fewest moves, a level of jumps at a time.
 *
 * <p>Each canonical board holds the fewest moves that reach it, and the <i>landings</i>: the holes
 * where the last of so few moves can end. A jump from a landing continues that move, and any other
 * starts a new one. Ways to the board that take more moves can be forgotten, as continuing one of
 * them is no better than starting a new move after the best. So each board is expanded just once.
 */
public final class FewestMoves {
  // A row of a level is a board, its moves and its landings.
  private static final int MOVES = 1;
  private static final int LANDINGS = 2;
  private static final int ROW_LENGTH = 3;

  private final Space space;
  private final Memory memory;
  private final Expander expander;
  private final JumpBits[] jumps;

  /** The boards met, sorted, by their number of pegs and then by their fewest moves. */
  private final long[][][] met;

  private FewestMoves(Board start, WinFilter filter, Effort effort) {
    this.space = new Space(start);
    this.memory = effort.memory();
    this.expander = new Expander(space, filter, effort);
    this.jumps = start.layout().jumps().toArray(JumpBits[]::new);
    this.met = new long[start.pegCount() + 1][][];
  }

  public static Optional<List<Jump>> find(Board start, WinFilter filter, Allowance allowance) {
    Effort effort = new Effort("finding the fewest moves", allowance);
    FewestMoves search = new FewestMoves(start, filter, effort);
    Optional<List<Jump>> solution =
        search.space.finishes() == 0 || start.pegCount() == 0 ? Optional.empty() : search.run();
    effort.report();
    return solution;
  }

  private Optional<List<Jump>> run() {
    long[] rows = {space.canonical(space.start()), 0, 0};
    for (int pegs = met.length - 1; pegs > 1; pegs--) {
      met[pegs] = sortByMoves(rows);
      Frontier next = expand(rows);
      memory.release(rows);
      rows = next.drain();
    }
    met[1] = sortByMoves(rows);
    for (int moves = 0; moves < met[1].length; moves++) {
      for (long board : met[1][moves]) {
        if (space.isSolved(board)) {
          return Optional.of(lineTo(board, moves));
        }
      }
    }
    return Optional.empty();
  }

  private Frontier expand(long[] rows) {
    Frontier next = new Frontier(ROW_LENGTH - 1, rows.length / ROW_LENGTH, memory);
    expander.expand(rows, ROW_LENGTH, next, (row, number, nextRow) -> {
      JumpBits jump = jumps[number];
      long moves = rows[row + MOVES] + ((rows[row + LANDINGS] & jump.from()) == 0 ? 1 : 0);
      long fewest = next.get(nextRow + MOVES);
      boolean better = fewest == 0 || moves < fewest;
      if (better || moves == fewest) {
        long landing = space.carry(jump.to(), rows[row] ^ jump.touched(), next.get(nextRow));
        next.set(nextRow + MOVES, moves);
        next.set(nextRow + LANDINGS, landing | (better ? 0 : next.get(nextRow + LANDINGS)));
      }
    });
    return next;
  }

  private long[][] sortByMoves(long[] rows) {
    int[] counts = new int[met.length];
    for (int row = 0; row < rows.length; row += ROW_LENGTH) {
      counts[(int) rows[row + MOVES]]++;
    }
    long[][] boards = Arrays.stream(counts).mapToObj(memory::longs).toArray(long[][]::new);
    for (int row = 0; row < rows.length; row += ROW_LENGTH) {
      int moves = (int) rows[row + MOVES];
      boards[moves][--counts[moves]] = rows[row];
    }
    Arrays.stream(boards).forEach(Arrays::sort);
    return boards;
  }

  /** Takes back whole moves, each to a board that was met with one move fewer. */
  private List<Jump> lineTo(long solved, int moveCount) {
    Deque<JumpBits> line = new ArrayDeque<>();
    long pegs = solved;
    for (int moves = moveCount - 1; moves >= 0; moves--) {
      pegs = takeBackMove(pegs, pegs, moves, line);
    }
    return space.fromStart(pegs, List.copyOf(line));
  }

  /**
   * Takes back a run of jumps by one of the {@code movers} onto the line, and returns the board
   * before it, which was met with so many moves. Returns 0 if there is no such run.
   */
  private long takeBackMove(long pegs, long movers, int moves, Deque<JumpBits> line) {
    int pegsBefore = Long.bitCount(pegs) + 1;
    if (pegsBefore == met.length) {
      return 0;
    }
    for (JumpBits jump : jumps) {
      if ((jump.to() & movers) != 0 && jump.canTakeBack(pegs)) {
        long before = pegs ^ jump.touched();
        line.push(jump);
        boolean wasMet = Arrays.binarySearch(met[pegsBefore][moves], space.canonical(before)) >= 0;
        long origin = wasMet ? before : takeBackMove(before, jump.from(), moves, line);
        if (origin != 0) {
          return origin;
        }
        line.pop();
      }
    }
    return 0;
  }
}
