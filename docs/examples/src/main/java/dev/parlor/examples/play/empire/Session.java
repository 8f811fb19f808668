package dev.parlor.examples.play.empire;

import dev.parlor.core.Bot;
import dev.parlor.core.Match;
import dev.parlor.empire.Command;
import dev.parlor.empire.EmpireState;
import dev.parlor.empire.EmpireView;
import dev.parlor.empire.Report;
import dev.parlor.examples.play.MatchFile;
import dev.parlor.examples.play.StopSignal;
import java.util.List;
import java.util.OptionalInt;

/** A match between the player and the computer, and the file in which it is kept. */
final class Session {
  private static final int PLAYER = 0;
  private static final int COMPUTER = 1;

  private final Bot<EmpireView, Command> computer;
  private final MatchFile file;
  private Match<EmpireState, Command, EmpireView> match;
  private long lastReportShown;

  Session(
      Match<EmpireState, Command, EmpireView> match,
      Bot<EmpireView, Command> computer,
      MatchFile file) {
    this.match = match;
    this.computer = computer;
    this.file = file;
    this.lastReportShown = view().logEnd();
    letComputerMove();
  }

  EmpireView view() {
    return match.view(PLAYER);
  }

  boolean isOver() {
    return match.isOver();
  }

  /** Plays the player's command and, if that ends the turn, all of the computer's reply. */
  void play(Command command) {
    match = match.play(PLAYER, command);
    file.saveLater(match);
    letComputerMove();
  }

  private void letComputerMove() {
    while (match.toMove().equals(OptionalInt.of(COMPUTER))) {
      // Many free moves take a while. A game that is saved among them resumes there.
      StopSignal.check();
      match = match.play(computer.choose(match.view(COMPUTER)));
      file.saveLater(match);
    }
  }

  /** Returns the sentences of the reports since the last call, without those of plain steps. */
  List<String> takeNews() {
    List<Report> reports = view().reportsSince(lastReportShown);
    lastReportShown = view().logEnd();
    return reports.stream()
        .filter(report -> report.kind() != Report.Kind.STEPPED)
        .map(Report::sentence)
        .toList();
  }

  /** Saves the game, and returns a sentence that says how it went. */
  String save() {
    return file.save(match);
  }
}
