package dev.parlor.dots.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.graph.Traverser;
import dev.parlor.core.FormatException;
import dev.parlor.dots.Dots;
import dev.parlor.dots.board.Grid;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SheetCheckTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[1,3,4,6]|[[1],[]]|4,\"toMove\":1|no drawn line could have left player 1 to move",
        "[1,2,3,4,5,6,7]|[[1,2],[]]|6,\"lastMove\":4|turn 7 to 7, not 6",
        "[1,2,3,4,5,6,7]|[[1],[2]]|7|turn 6 to 6, not 7"
      })
  void aSaveThatNoGameReachesIsRefused(String lines, String boxes, String turn, String cause) {
    String save = "{\"format\":\"parlor-dots-state\",\"version\":1,\"rows\":1,\"columns\":2,"
        + "\"lines\":" + lines + ",\"boxes\":" + boxes + ",\"turn\":" + turn + "}";
    String message =
        assertThrows(FormatException.class, () -> Dots.standard().load(save)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "1, 2", "1, 3", "2, 2"})
  void onATinyBoardExactlyTheReachableSheetsPass(int rows, int columns) {
    Grid grid = new Grid(rows, columns);
    Set<Sheet> reachable = ImmutableSet.copyOf(Traverser.forGraph(SheetCheckTest::successors)
        .breadthFirst(List.of(Sheet.blank(grid, 0), Sheet.blank(grid, 1))));
    Set<Sheet> passing = IntStream.range(0, 1 << grid.lineCount())
        .boxed()
        .flatMap(lines -> sheetsWith(grid, bits(lines)).stream())
        .filter(SheetCheckTest::passes)
        .collect(Collectors.toSet());

    Set<Sheet> expected = reachable.stream()
        .flatMap(sheet -> Stream.of(sheet, unmarked(sheet)))
        .collect(Collectors.toSet());
    assertEquals(Set.of(), Sets.difference(expected, passing), "refused");
    assertEquals(Set.of(), Sets.difference(passing, expected), "unreachable");
  }

  private static List<Sheet> successors(Sheet sheet) {
    return IntStream.range(0, sheet.grid().lineCount())
        .filter(line -> !sheet.drawn().get(line))
        .mapToObj(sheet::draw)
        .toList();
  }

  private static Sheet unmarked(Sheet sheet) {
    return new Sheet(
        sheet.grid(),
        sheet.drawn(),
        sheet.boxesOf0(),
        sheet.boxesOf1(),
        sheet.mover(),
        sheet.turn(),
        Sheet.NONE);
  }

  /** Returns every choice of owners, mover and last move, at the turns near the true one. */
  private static List<Sheet> sheetsWith(Grid grid, BitSet drawn) {
    int closed = IntStream.range(0, grid.boxCount())
        .map(box -> Sheet.isClosed(grid, drawn, box) ? 1 << box : 0)
        .sum();
    int movers = drawn.cardinality() == grid.lineCount() ? 1 : 2;
    int[] lastLines = IntStream.concat(IntStream.of(Sheet.NONE), drawn.stream()).toArray();
    int firstTurn = drawn.cardinality() - Integer.bitCount(closed);
    List<Sheet> sheets = new ArrayList<>();
    for (int own :
        IntStream.rangeClosed(0, closed).filter(set -> (set & ~closed) == 0).toArray()) {
      for (int mover = 0; mover < movers; mover++) {
        for (int last : lastLines) {
          for (int turn = firstTurn; turn <= drawn.cardinality() + 2; turn++) {
            sheets.add(new Sheet(grid, drawn, bits(own), bits(closed ^ own), mover, turn, last));
          }
        }
      }
    }
    return sheets;
  }

  private static BitSet bits(long set) {
    return BitSet.valueOf(new long[] {set});
  }

  private static boolean passes(Sheet sheet) {
    try {
      return SheetCheck.validated(sheet).equals(sheet);
    } catch (IllegalArgumentException e) {
      return false;
    }
  }
}
