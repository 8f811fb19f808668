package dev.parlor.solitaire.search;

import com.google.common.primitives.Longs;
import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.rules.JumpBits;
import dev.parlor.solitaire.rules.WinFilter;
import dev.parlor.solitaire.support.Memory;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * One pass down from the start, a jump at a time, that keeps only the most compact boards of each
 * level. A narrow beam that fails proves nothing. But one that never had to drop a board has seen
 * them all, so widening the beam turns a quick guess into an exhaustive search.
 */
final class Beam {
  /** No level of single pegs is wider than this, so a solved board is never dropped. */
  static final int LEAST_WIDTH = 64;

  static final int WIDENING = 3;

  /** About how many distinct boards follow from each board of a level. */
  private static final int FAN_OUT = 4;

  private final Space space;
  private final long width;
  private final Spread spread;
  private final Expander expander;
  private final Memory memory;

  /** The canonical boards that were kept after each number of jumps. */
  private final List<long[]> levels = new ArrayList<>();

  private boolean exhaustive = true;

  Beam(Space space, long width, long seed, Effort effort) {
    this.space = space;
    this.width = width;
    this.spread = new Spread(space.layout(), seed);
    this.expander = new Expander(space, WinFilter.NONE, effort);
    this.memory = effort.memory();
    levels.add(new long[] {space.canonical(space.start())});
  }

  /** Goes on until the boards are {@code jumpCount} jumps from the start, or have no jump left. */
  void descend(int jumpCount) {
    while (depth() < jumpCount) {
      long[] next = successors(lastLevel());
      if (next.length == 0) {
        return;
      }
      levels.add(next.length > width ? mostCompact(next) : next);
    }
  }

  private long[] successors(long[] boards) {
    Frontier next = new Frontier(0, Math.min(width, FAN_OUT * (long) boards.length), memory);
    expander.expand(boards, 1, next, (row, jump, nextRow) -> {});
    return next.drain();
  }

  private long[] mostCompact(long[] boards) {
    exhaustive = false;
    long[] ranks = memory.longs(boards.length);
    Arrays.setAll(ranks, i -> spread.rank(boards[i]));
    Arrays.sort(ranks);
    long worstKept = ranks[(int) width - 1];
    long[] kept = memory.longs(width);
    for (int i = 0, count = 0; count < width; i++) {
      if (spread.rank(boards[i]) <= worstKept) {
        kept[count++] = boards[i];
      }
    }
    memory.release(ranks);
    memory.release(boards);
    return kept;
  }

  int depth() {
    return levels.size() - 1;
  }

  long[] lastLevel() {
    return levels.get(depth());
  }

  /** Returns whether no board has been dropped. */
  boolean isExhaustive() {
    return exhaustive;
  }

  /** Returns the jumps from the start to a board of the last level, or to an image of it. */
  List<Jump> lineTo(long board) {
    Deque<JumpBits> line = new ArrayDeque<>();
    long pegs = board;
    for (int depth = depth() - 1; depth >= 0; depth--) {
      JumpBits jump = jumpInto(pegs, levels.get(depth));
      line.push(jump);
      pegs ^= jump.touched();
    }
    return space.fromStart(pegs, List.copyOf(line));
  }

  private JumpBits jumpInto(long pegs, long[] previousLevel) {
    return space.layout().jumps().stream()
        .filter(jump -> jump.canTakeBack(pegs))
        .filter(jump -> Longs.contains(previousLevel, space.canonical(pegs ^ jump.touched())))
        .findFirst()
        .orElseThrow();
  }

  /** Stops counting this beam against the budget. */
  void discard() {
    levels.subList(1, levels.size()).forEach(memory::release);
  }
}
