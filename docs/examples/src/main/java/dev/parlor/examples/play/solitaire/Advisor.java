package dev.parlor.examples.play.solitaire;

import dev.parlor.core.Match;
import dev.parlor.examples.play.StopSignal;
import dev.parlor.solitaire.Hole;
import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.PegBoard;
import dev.parlor.solitaire.PegSolver;
import dev.parlor.solitaire.Solitaire;
import dev.parlor.solitaire.Verdict;
import dev.parlor.solitaire.WinTable;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Answers a player's questions about one game. A table knows every English board; other boards take
 * a search of a few seconds, which may give up.
 */
final class Advisor {
  private static final Duration SEARCH_TIME = Duration.ofSeconds(5);
  private static final Solitaire RULES = Solitaire.english();

  private final PegSolver solver;

  /** The next jump from each board of the solutions found, so that hints lead all the way. */
  private final Map<PegBoard, Jump> winningJumps = new HashMap<>();

  private final Map<PegBoard, Verdict> verdicts = new HashMap<>();

  /** Prepares for the boards that have the layout and goal of {@code start}. */
  Advisor(PegBoard start) {
    this.solver = withTableIfEnglish(
        PegSolver.create().withTimeLimit(SEARCH_TIME).withStopWhen(StopSignal::isReceived), start);
  }

  private static PegSolver withTableIfEnglish(PegSolver solver, PegBoard board) {
    boolean isPattern = board.goal().filter(goal -> goal.pegCount() > 1).isPresent();
    if (isPattern || !board.holes().equals(RULES.start(0).holes())) {
      return solver;
    }
    Optional<Hole> finish = board.finish();
    return solver.withTable(finish.map(WinTable::forFinish).orElseGet(WinTable::forAnyFinish));
  }

  /** Answers "can I still win?", and if not, names the jump that lost. */
  String canWin(Match<PegBoard, Jump, PegBoard> match) {
    return switch (judge(match.state())) {
      case SOLVED -> match.isOver() ? "You have won." : "Yes, you can still win.";
      case GAVE_UP -> "I cannot tell yet: the search was too long. Ask again with fewer pegs.";
      case IMPOSSIBLE -> "No, you cannot win. " + explainLoss(match);
    };
  }

  String hint(Match<PegBoard, Jump, PegBoard> match) {
    return judge(match.state()) == Verdict.Kind.SOLVED && !match.isOver()
        ? "Try " + winningJumps.get(match.state()) + "."
        : canWin(match);
  }

  String solution(Match<PegBoard, Jump, PegBoard> match) {
    if (judge(match.state()) != Verdict.Kind.SOLVED || match.isOver()) {
      return canWin(match);
    }
    return solver
        .shortSolution(match.state())
        .map(jumps -> "This wins: " + String.join(" ", Jump.toChains(jumps)))
        .orElseGet(() -> hint(match));
  }

  private String explainLoss(Match<PegBoard, Jump, PegBoard> match) {
    List<PegBoard> boards = match.replay().toList();
    List<Jump> jumps = match.moves();
    for (int index = jumps.size() - 1; index >= 0; index--) {
      Verdict.Kind before = judge(boards.get(index));
      if (before != Verdict.Kind.IMPOSSIBLE) {
        return "The game was lost by " + jumps.get(index)
            + (before == Verdict.Kind.SOLVED ? "" : " or earlier")
            + "; \"undo " + (jumps.size() - index) + "\" takes it back.";
      }
    }
    return "This start has no solution.";
  }

  private Verdict.Kind judge(PegBoard board) {
    if (winningJumps.containsKey(board)) {
      return Verdict.Kind.SOLVED;
    }
    Verdict verdict = verdicts.computeIfAbsent(board, solver::solve);
    if (verdict.kind() == Verdict.Kind.SOLVED) {
      PegBoard next = board;
      for (Jump jump : verdict.jumps()) {
        winningJumps.put(next, jump);
        next = RULES.play(next, jump);
      }
    }
    return verdict.kind();
  }
}
