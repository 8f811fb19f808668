package dev.parlor.solitaire;

import static dev.parlor.solitaire.Samples.RULES;
import static dev.parlor.solitaire.Samples.STANDARD;
import static dev.parlor.solitaire.Samples.assertRefused;
import static dev.parlor.solitaire.Samples.assertSolves;
import static dev.parlor.solitaire.Samples.centerTable;
import static dev.parlor.solitaire.Samples.jumps;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.IllegalMoveException;
import dev.parlor.core.LimitExceededException;
import dev.parlor.core.Progress;
import dev.parlor.testkit.Tables;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WinTableTest {
  @Test
  void everyLevelHasThePublishedCount() {
    for (List<String> row : Tables.rows("levels.tsv").subList(0, 32)) {
      assertEquals(Long.parseLong(row.get(1)), centerTable().size(Integer.parseInt(row.get(0))));
    }
    assertEquals(0, centerTable().size(0));
    assertEquals(0, centerTable().size(33));
    assertEquals(187_636_299, centerTable().size());
  }

  @Test
  void sampleAndNamedBoardsHaveThePublishedAnswers() {
    Tables.rows("positions.tsv").forEach(WinTableTest::assertAnswers);
    Tables.rows("named.tsv").forEach(row -> assertAnswers(row.subList(1, row.size())));
  }

  private static void assertAnswers(List<String> row) {
    PegBoard board = PegBoard.parse(row.get(0));
    assertEquals(row.get(1).equals("1"), centerTable().canWin(board), row.get(0));
    assertEquals(Integer.parseInt(row.get(2)), RULES.legalMoves(board).size(), row.get(0));
    assertEquals(
        Integer.parseInt(row.get(3)), centerTable().winningJumps(board).size(), row.get(0));
    assertEquals(Integer.parseUnsignedInt(row.get(4), 16), EnglishBits.encode(board));
    assertEquals(row.get(5).equals("1"), board.hasPeg(EnglishBits.CENTER));
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("dev.parlor.solitaire.BoardGeneratorTest#finishes")
  void everyFinishHasThePublishedSizeAndStarts(List<String> row) {
    WinTable table = WinTable.forFinish(row.get(0));
    assertEquals(
        STANDARD.holes().get(Integer.parseInt(row.get(1))), table.finish().orElseThrow());
    assertEquals(Long.parseLong(row.get(2)), table.size());
    assertEquals(
        row.get(5),
        STANDARD.holes().stream()
            .map(Hole::toString)
            .filter(hole -> table.canWin(RULES.withVacancy(hole).start(0)))
            .collect(joining(",")));
  }

  @Test
  void theTableForAnyFinishAgreesWithSearchInEveryClass() {
    WinTable table = WinTable.forAnyFinish();
    assertEquals(Optional.empty(), table.finish());
    assertEquals(33, table.size(1));
    assertEquals(52, table.size(2), "every pair of neighbors");
    assertEquals(33, table.size(32));
    int lostCount = 0;
    for (Hole finish : STANDARD.holes()) {
      for (int seed = 0; seed < 3; seed++) {
        PegBoard puzzle = RULES.withFinish(finish.toString()).withPuzzle(14).start(seed);
        assertSolves(puzzle.withAnyFinish(), table.solution(puzzle).orElseThrow());
        PegBoard board = Samples.playDownTo(11, puzzle, seed).withAnyFinish();
        boolean solved = PegSolver.create().solve(board).kind() == Verdict.Kind.SOLVED;
        assertEquals(solved, table.canWin(board), board::toString);
        lostCount += solved ? 0 : 1;
      }
    }
    assertTrue(lostCount > 10 && lostCount < 90, lostCount + " lost");
  }

  @Property(tries = 100)
  void aSolutionReplaysExactlyWhenTheBoardCanBeWon(
      @ForAll long seed, @ForAll @IntRange(min = 10, max = 32) int pegCount) {
    PegBoard board = Samples.playDownTo(pegCount, STANDARD, seed);
    Optional<List<Jump>> solution = centerTable().solution(board);
    assertEquals(centerTable().canWin(board), solution.isPresent());
    solution.ifPresent(jumps -> assertSolves(board, jumps));
  }

  @Test
  void aGameCanBeLostOnItsFourthJump() {
    List<Jump> game = jumps("d2-d4 d5-d3 b4-d4 d3-d5 f4-d4");
    assertEquals(OptionalInt.of(3), centerTable().losingJumpIndex(STANDARD, game));
    assertEquals(OptionalInt.empty(), centerTable().losingJumpIndex(STANDARD, game.subList(0, 3)));
    assertEquals(
        OptionalInt.empty(),
        centerTable().losingJumpIndex(RULES.withVacancy("c1").start(0), jumps("e1-c1")));
    assertThrows(
        IllegalMoveException.class,
        () -> centerTable().losingJumpIndex(STANDARD, jumps("d2-d4 d2-d4")));
  }

  @Test
  void theStandardGameHasFortyQuadrillionSolutions() {
    assertEquals(new BigInteger("40861647040079968"), centerTable().solutionCount(STANDARD));
  }

  @Tag("slow")
  @Test
  void theSolutionsFromC3ToC3OverflowALong() {
    BigInteger count =
        WinTable.forFinish("c3").solutionCount(RULES.withVacancy("c3").start(0));
    assertEquals(1.384e20, count.doubleValue(), 0.0005e20);
  }

  @Test
  void theShortestSolutionOfTheStandardGameHasEighteenMoves() {
    List<Jump> shortest = centerTable().shortestSolution(STANDARD).orElseThrow();
    assertSolves(STANDARD, shortest);
    assertEquals(18, Jump.toChains(shortest).size());
  }

  @Test
  void aTableAnswersForItsOwnFinish() {
    PegBoard aimedElsewhere = RULES.withPuzzle(6).start(0).withFinish("c1");
    assertTrue(centerTable().canWin(aimedElsewhere));
    assertTrue(centerTable().solutionCount(aimedElsewhere).signum() > 0);
    assertFalse(centerTable().canWin(RULES.withFinish("c1").withPuzzle(1).start(0)));
  }

  @Test
  void otherLayoutsAreRefused() {
    PegBoard french = Solitaire.french().start(0);
    Class<IllegalArgumentException> refusal = IllegalArgumentException.class;
    assertRefused(refusal, "the French board", () -> centerTable().canWin(french));
    assertRefused(refusal, "the French board", () -> centerTable().winningJumps(french));
    assertRefused(refusal, "the French board", () -> centerTable().solutionCount(french));
    assertRefused(refusal, "no hole b2", () -> WinTable.forFinish("b2"));
  }

  @Test
  void aTableSharedBetweenThreadsAnswersAsOnOne() {
    List<Progress> reports = new ArrayList<>();
    WinTable shared = WinTable.builder().withProgress(reports::add).forFinish("d4");
    assertEquals(centerTable().size(), shared.size());
    assertEquals(reports.size(), reports.get(0).total().orElseThrow());
    List<PegBoard> boards = IntStream.range(0, 200)
        .mapToObj(seed -> Samples.playDownTo(22, STANDARD, seed))
        .toList();
    assertEquals(
        boards.stream().map(centerTable()::solution).toList(),
        boards.parallelStream().map(shared::solution).toList());
  }

  @Test
  void buildingCanBeStoppedAndBudgeted() {
    assertThrows(
        CancellationException.class,
        () -> WinTable.builder().withStopWhen(() -> true).forFinish("d4"));
    assertRefused(
        LimitExceededException.class,
        "memory budget of 1 MiB",
        () -> WinTable.builder().withMemoryBudget(1 << 20).forAnyFinish());
  }
}
