package dev.parlor.examples.tour;

import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.PegBoard;
import dev.parlor.solitaire.PegSolver;
import dev.parlor.solitaire.Solitaire;
import dev.parlor.solitaire.WinTable;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A game that goes wrong, a puzzle with its shortest solution, and two other boards. */
final class SolitaireTour {
  private SolitaireTour() {}

  static void show() {
    Tour.heading("Peg solitaire");
    WinTable table = WinTable.forFinish("d4");
    System.out.printf(Locale.ROOT, "%,d boards can be won with a last peg in d4.%n", table.size());
    showMistake(table);
    showPuzzle(table);
    showOtherLayouts();
  }

  private static void showMistake(WinTable table) {
    Solitaire game = Solitaire.english();
    PegBoard start = game.start(0);
    List<Jump> played =
        Stream.of("d2-d4", "d5-d3", "b4-d4", "d3-d5", "f4-d4").map(Jump::parse).toList();
    PegBoard board = game.playAll(start, played);
    System.out.println("\nAfter " + played + ":\n\n" + board.picture(true));
    table.losingJumpIndex(start, played).ifPresent(index -> {
      PegBoard before = game.playAll(start, played.subList(0, index));
      System.out.println("The game was lost by " + played.get(index) + ". Any of these would win:");
      System.out.println(table.winningJumps(before));
    });
  }

  private static void showPuzzle(WinTable table) {
    PegBoard puzzle = Solitaire.english().withPuzzle(12).start(7);
    List<String> moves = Jump.toChains(table.shortestSolution(puzzle).orElseThrow());
    System.out.println("\nA puzzle:\n\n" + puzzle.picture(true));
    System.out.println(
        "The shortest of its " + table.solutionCount(puzzle) + " solutions: " + moves);
  }

  private static void showOtherLayouts() {
    PegSolver solver = PegSolver.create();
    for (Solitaire game : List.of(Solitaire.triangle(), Solitaire.french().withVacancy("d4"))) {
      PegBoard start = game.start(0);
      System.out.println("\n" + start.picture(true) + "\n" + solver.solve(start));
    }
  }
}
