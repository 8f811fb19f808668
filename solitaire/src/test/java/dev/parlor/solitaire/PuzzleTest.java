package dev.parlor.solitaire;

import static dev.parlor.solitaire.Samples.RULES;
import static dev.parlor.solitaire.Samples.assertRefused;
import static dev.parlor.solitaire.Samples.assertSolves;
import static dev.parlor.solitaire.Samples.centerTable;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PuzzleTest {
  @Test
  void everyNumberOfPegsGivesAWinnableEnglishBoard() {
    for (int pegCount = 1; pegCount <= 32; pegCount++) {
      for (long seed = 0; seed < 3; seed++) {
        PegBoard puzzle = RULES.withPuzzle(pegCount).start(seed);
        assertEquals(pegCount, puzzle.pegCount());
        assertTrue(centerTable().canWin(puzzle), puzzle::toString);
      }
    }
  }

  @Test
  void nearlyFullPuzzlesAreSolvableOnOtherLayoutsAndGoals() {
    for (Solitaire game : List.of(
        Solitaire.french(),
        Solitaire.french().withFinish("e1"),
        Solitaire.triangle(),
        Solitaire.triangle().withFinish("c5"),
        RULES.withFinish("b3"))) {
      PegBoard start = game.start(0);
      for (int pegCount : List.of(start.pegCount() - 1, start.pegCount())) {
        PegBoard puzzle = game.withPuzzle(pegCount).start(pegCount);
        assertEquals(pegCount, puzzle.pegCount());
        assertEquals(start.finish(), puzzle.finish());
        assertSolves(puzzle, PegSolver.create().solve(puzzle).jumps());
      }
    }
  }

  @Test
  void aSeedAlwaysGivesTheSamePuzzle() {
    assertEquals(
        PegBoard.parse("oo.ooo.o..o...oo..o....o....o...."),
        RULES.withPuzzle(12).start(7));
    assertEquals(
        PegBoard.parse("oooooooo.ooooooooooooo.ooooooooo."),
        RULES.withPuzzle(30).start(7));
  }

  @Test
  void seedsGiveDifferentPuzzles() {
    assertEquals(
        50,
        LongStream.range(0, 50).mapToObj(RULES.withPuzzle(16)::start).distinct().count());
  }

  @Test
  void aNumberOfPegsThatNoSolvableBoardHasIsRefused() {
    Class<IllegalArgumentException> refusal = IllegalArgumentException.class;
    assertRefused(refusal, "1 to 32 pegs, not 0", () -> RULES.withPuzzle(0));
    assertRefused(refusal, "1 to 32 pegs, not 33", () -> RULES.withPuzzle(33));
    assertRefused(
        refusal,
        "no board of 36 pegs",
        () -> Solitaire.french().withFinish("d4").withPuzzle(36).start(0));
    assertRefused(
        refusal,
        "no board of 7 pegs",
        () ->
            Solitaire.of(Samples.rectangle(3, 3)).withFinish("b2").withPuzzle(7).start(0));
  }
}
