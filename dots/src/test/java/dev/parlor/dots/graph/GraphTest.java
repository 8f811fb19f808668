package dev.parlor.dots.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.parlor.core.internal.Dice;
import dev.parlor.dots.board.Board;
import dev.parlor.dots.board.Grid;
import dev.parlor.dots.bot.RulesOfThumb;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GraphTest {
  private static final Grid GRID = new Grid(4, 4);

  @Test
  void firstMovesHaveAKeyForEachKindOfLine() {
    // Up to symmetry: two kinds of border line, two one box in, and two on the middle axes.
    assertEquals(
        6,
        IntStream.range(0, GRID.lineCount())
            .mapToLong(first ->
                keyOf(new Position(Board.of(GRID, line -> line == first)).newGraph()))
            .distinct()
            .count());
  }

  @Property(tries = 200)
  void aMoveInTheGraphMatchesItsLineOnTheBoard(@ForAll long seed) {
    Position position = position(seed, 14 + (int) (seed & 7));
    ChainGraph graph = position.newGraph();
    int boxes = graph.boxCount();
    for (int move : movesOf(graph)) {
      Board board = position.captures().rest().copy();
      board.draw(position.lineOf(move));
      Position next = new Position(board);

      assertEquals(next.captures().boxCount(), graph.gift(move));
      int mark = graph.play(move);
      assertEquals(next.newGraph().boxCount(), graph.boxCount());
      assertEquals(next.newGraph().jointCount(), graph.jointCount());
      graph.undo(mark);
      assertEquals(boxes, graph.boxCount());
    }
  }

  @Property(tries = 100)
  void regionsAddUpToTheHeapOfTheWholeBoard(@ForAll long seed) {
    Position position = position(seed, 17);

    assertEquals(
        plainHeap(position, new HashMap<>()),
        new Nimstring(GRID, () -> {}).value(position.newGraph(), Nimstring.MAX_REGION));
  }

  /** Works out a heap on the board itself, with no regions and no graph moves. */
  private static int plainHeap(Position position, Map<BitSet, Integer> known) {
    Board board = position.captures().rest();
    BitSet free = new BitSet();
    board.freeLines().forEach(free::set);
    if (!known.containsKey(free)) {
      BitSet reachable = new BitSet();
      board.freeLines().forEach(line -> {
        Board after = board.copy();
        after.draw(line);
        Position next = new Position(after);
        if (next.captures().handoutSize() == 0) {
          reachable.set(plainHeap(next, known));
        }
      });
      known.put(free, reachable.nextClearBit(0));
    }
    return known.get(free);
  }

  private static Position position(long seed, int drawn) {
    Board board = Board.of(GRID, line -> false);
    Dice dice = new Dice(seed);
    for (int i = 0; i < drawn; i++) {
      board.draw(RulesOfThumb.takeOrGiveLeast(board, dice));
    }
    return new Position(board);
  }

  private static int[] movesOf(ChainGraph graph) {
    int[] moves = new int[2 * GRID.lineCount()];
    return Arrays.copyOf(moves, Moves.list(graph, moves, 0));
  }

  private static long keyOf(ChainGraph graph) {
    GraphKey key = new GraphKey(GRID);
    key.compute(graph);
    return key.check();
  }
}
