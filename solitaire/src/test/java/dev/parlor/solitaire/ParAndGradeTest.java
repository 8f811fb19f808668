package dev.parlor.solitaire;

import static dev.parlor.solitaire.Samples.RULES;
import static dev.parlor.solitaire.Samples.STANDARD;
import static dev.parlor.solitaire.Samples.assertRefused;
import static dev.parlor.solitaire.Samples.assertSolves;
import static dev.parlor.solitaire.Samples.centerTable;
import static dev.parlor.solitaire.Samples.jumps;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.LimitExceededException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParAndGradeTest {
  private static final PegSolver SOLVER = PegSolver.create();

  @Property(tries = 60)
  void onASmallBoardTheShortSolutionIsTheShortest(@ForAll("smallBoards") PegBoard board) {
    for (PegSolver solver : List.of(SOLVER, SOLVER.withTable(centerTable()))) {
      Optional<List<Jump>> par = solver.shortSolution(board);
      par.ifPresent(jumps -> assertSolves(board, jumps));
      assertEquals(
          SOLVER.shortestSolution(board).map(ParAndGradeTest::moves),
          par.map(ParAndGradeTest::moves));
    }
  }

  @Test
  void theFrenchBoardHasAParOfAtMostTwentyThree() {
    PegBoard start = Solitaire.french().start(0);
    List<Jump> par = SOLVER.withNodeLimit(50_000).shortSolution(start).orElseThrow();
    assertSolves(start, par);
    assertTrue(moves(par) <= 23, moves(par) + " moves");
  }

  @Test
  void theLargestTriangleGetsAParWithoutTryingEveryTrailOfItsLastPeg() {
    PegBoard start = Solitaire.triangle(10).withVacancy("a2").start(0);

    assertSolves(start, SOLVER.withNodeLimit(5000).shortSolution(start).orElseThrow());
  }

  @Test
  void aLimitLeavesTheBestSolutionSoFar() {
    long first = SOLVER.solve(STANDARD).nodeCount();
    assertSolves(STANDARD, SOLVER.withNodeLimit(first).shortSolution(STANDARD).orElseThrow());
    assertSolves(
        STANDARD, SOLVER.withMemoryBudget(1 << 17).shortSolution(STANDARD).orElseThrow());
    PegSolver stopped = SOLVER.withStopWhen(() -> true);
    assertEquals(Optional.empty(), stopped.shortSolution(STANDARD));
    assertSolves(
        STANDARD, stopped.withTable(centerTable()).shortSolution(STANDARD).orElseThrow());
  }

  private static int moves(List<Jump> jumps) {
    return Jump.toChains(jumps).size();
  }

  @Property(tries = 60)
  void theWinChanceIsThatOfPickingEachJumpAtRandom(@ForAll("smallBoards") PegBoard board) {
    double expected = Reference.winChance(board);
    assertEquals(expected, SOLVER.winChance(board), expected * 1e-12);
    assertEquals(expected, SOLVER.withTable(centerTable()).winChance(board), expected * 1e-12);
  }

  @Test
  void oneOfTwoJumpsWinsHalfTheTime() {
    PegBoard board = PegBoard.parse(".oo.");
    assertEquals(0.5, SOLVER.winChance(board.withFinish("a1")));
    assertEquals(OptionalInt.of(1), SOLVER.grade(board));
    assertEquals(OptionalInt.empty(), SOLVER.grade(board.withFinish("b1")));
  }

  @ParameterizedTest
  @CsvSource({"2, 0.01, 0.1", "3, 0.001, 0.01", "4, 0.0001, 0.001", "5, 0.00001, 0.0001"})
  void aPuzzleHasTheGradeThatWasAskedFor(int grade, double least, double most) {
    PegBoard puzzle = RULES.withPuzzle(10, grade).start(7);
    assertEquals(10, puzzle.pegCount());
    assertEquals(OptionalInt.of(grade), SOLVER.grade(puzzle));
    double chance = SOLVER.winChance(puzzle);
    assertTrue(chance >= least && chance < most, "chance " + chance);
  }

  @Test
  void aSeedKeepsItsGradedPuzzle() {
    assertEquals(
        PegBoard.parse(".................ooo.oo..oo.oo..o"),
        RULES.withPuzzle(10, 4).start(7));
  }

  @Test
  void aGradeThatNoPuzzleHasIsRefused() {
    assertRefused(
        LimitExceededException.class,
        "had the grades [1]",
        () -> Solitaire.triangle(4).withPuzzle(2, 5).start(0));
    assertRefused(IllegalArgumentException.class, "1 to 20, not 0", () -> RULES.withPuzzle(10, 0));
  }

  @Provide
  Arbitrary<PegBoard> smallBoards() {
    return Samples.smallBoards();
  }
}
