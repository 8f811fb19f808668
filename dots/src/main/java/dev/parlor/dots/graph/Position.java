package dev.parlor.dots.graph;

import static dev.parlor.dots.graph.Links.GROUND;
import static dev.parlor.dots.graph.Links.LONG;

import com.google.common.primitives.ImmutableIntArray;
import dev.parlor.dots.board.Board;
import dev.parlor.dots.board.Captures;
import dev.parlor.dots.board.Grid;
import java.util.ArrayList;
import java.util.List;

/**
 * A board as the search sees it: the boxes to take now, and the chains that are left after them. It
 * translates between lines and the moves of a {@link ChainGraph}. Immutable.
 */
public final class Position {
  /**
   * A chain or loop.
   *
   * @param near the slot at one end, or the ground if the chain is loose
   * @param line the best line to open it by
   */
  private record Chain(int near, int far, int length, boolean isLoop, int line) {}

  private final Board start;
  private final Captures captures;
  private final Board board;
  private final List<Chain> chains = new ArrayList<>();

  public Position(Board start) {
    this.start = start;
    captures = new Captures(start);
    board = captures.rest();
    Grid grid = board.grid();
    boolean[] traced = new boolean[grid.lineCount()];
    for (int box = 0; box < grid.boxCount(); box++) {
      for (int side = 0; side < Grid.SIDES && board.freeSides(box) > 2; side++) {
        trace(box, grid.side(box, side), traced);
      }
    }
    for (int line = 0; line < grid.lineCount(); line++) {
      if (grid.boxBefore(line) == Grid.OUTSIDE || grid.boxAfter(line) == Grid.OUTSIDE) {
        trace(Grid.OUTSIDE, line, traced);
      }
    }
    // Only loops are left.
    for (int line = 0; line < grid.lineCount(); line++) {
      trace(grid.boxBefore(line), line, traced);
    }
  }

  /** Follows a free line out of a box to the next joint, the ground, or the same line again. */
  private void trace(int from, int first, boolean[] traced) {
    if (!board.isFree(first) || traced[first]) {
      return;
    }
    int length = 0;
    int line = first;
    int box = board.grid().across(from, line);
    int second = board.freeSides(box) == 2 ? board.freeLineOf(box, line) : first;
    while (board.freeSides(box) == 2 && !traced[line]) {
      traced[line] = true;
      length++;
      line = board.freeLineOf(box, line);
      box = board.grid().across(box, line);
    }
    boolean isLoop = traced[line];
    traced[line] = true;
    // Two boxes are offered by the line between them, which leaves no double-deal.
    int opening = length == 2 ? second : first;
    chains.add(new Chain(slotOf(from, first), slotOf(box, line), length, isLoop, opening));
  }

  private int slotOf(int box, int line) {
    if (box == Grid.OUTSIDE || board.freeSides(box) == 2) {
      return GROUND;
    }
    int side = 0;
    while (board.grid().side(box, side) != line) {
      side++;
    }
    return Links.slot(box + 1, side);
  }

  /** Returns the board before any capture, which is not to be drawn on. */
  public Board start() {
    return start;
  }

  public Captures captures() {
    return captures;
  }

  public Grid grid() {
    return board.grid();
  }

  /** Returns the number of chains and loops, which no line of play is longer than. */
  public int chainCount() {
    return chains.size();
  }

  /** Returns the number of chains that touch a joint, with the safe lines. */
  public int jointedCount() {
    return (int) chains.stream().filter(chain -> chain.near() != GROUND).count();
  }

  /** Returns how many of those are short, which is what makes a position hard. */
  public int shortCount() {
    return (int) chains.stream()
        .filter(chain -> chain.near() != GROUND && chain.length() < LONG)
        .count();
  }

  /** Returns one line for each chain and loop. */
  public ImmutableIntArray openings() {
    return ImmutableIntArray.copyOf(chains.stream().mapToInt(Chain::line));
  }

  /** Returns how many boxes each of the {@link #openings} gives away. */
  public ImmutableIntArray gifts() {
    ChainGraph graph = newGraph();
    return ImmutableIntArray.copyOf(chains.stream()
        .mapToInt(chain -> chain.near() == GROUND ? chain.length() : graph.gift(chain.near())));
  }

  public ChainGraph newGraph() {
    ChainGraph graph = new ChainGraph(grid());
    for (int box = 0; box < grid().boxCount(); box++) {
      graph.addBoxes(board.freeSides(box) > 0 ? 1 : 0);
      if (board.freeSides(box) > 2) {
        graph.addJoint(box + 1);
      }
    }
    for (Chain chain : chains) {
      if (chain.near() == GROUND) {
        graph.addLoose(chain.length(), chain.isLoop());
      } else {
        graph.links[chain.near()] = Links.link(chain.near(), chain.far(), chain.length());
        graph.links[chain.far()] = Links.link(chain.far(), chain.near(), chain.length());
      }
    }
    return graph;
  }

  /** Returns the line that plays a move of a new graph. */
  public int lineOf(int move) {
    Chain best = null;
    for (Chain chain : chains) {
      if (isOpenedBy(move, chain) && (best == null || chain.length() < best.length())) {
        best = chain;
      }
    }
    // Where every chain cancels against another, the graph is empty and any of them will do.
    return (best == null ? chains.get(0) : best).line();
  }

  private static boolean isOpenedBy(int move, Chain chain) {
    if (!ChainGraph.isLoose(move)) {
      return chain.near() == move || chain.far() == move;
    }
    int loose = chain.isLoop() ? ChainGraph.LOOSE_LOOP : Math.min(chain.length(), LONG);
    return chain.near() == GROUND && loose == move;
  }
}
