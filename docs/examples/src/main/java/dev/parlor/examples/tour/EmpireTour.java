package dev.parlor.examples.tour;

import dev.parlor.core.Bot;
import dev.parlor.empire.Command;
import dev.parlor.empire.Empire;
import dev.parlor.empire.EmpireBot;
import dev.parlor.empire.EmpireState;
import dev.parlor.empire.EmpireView;
import dev.parlor.empire.Report;
import java.util.List;

/** Two computer emperors fight over a small world. */
final class EmpireTour {
  private static final int GLIMPSE_ROUND = 90;
  private static final int REPORTS_SHOWN = 4;

  private EmpireTour() {}

  static void show() {
    Tour.heading("Empire");
    Empire empire = Empire.of(20, 60).withRoundLimit(400);
    List<Bot<EmpireView, Command>> bots =
        List.of(EmpireBot.create(1), EmpireBot.of(EmpireBot.Level.BEGINNER, 2));

    EmpireState state = playUntil(GLIMPSE_ROUND, empire, bots, empire.start(3));
    System.out.println("The expert bot meets the beginner. What it knows in round " + state.round()
        + " (O and letters are its own, X and digits the enemy's):\n");
    System.out.println(empire.view(state, 0).picture());

    state = playUntil(Integer.MAX_VALUE, empire, bots, state);
    EmpireView view = empire.view(state, 0);
    System.out.println("And at the end, in round " + state.round() + ":\n");
    System.out.println(view.picture());
    List<Report> news = view.reportsSince(0).stream()
        .filter(report -> report.kind() != Report.Kind.STEPPED)
        .toList();
    news.subList(news.size() - REPORTS_SHOWN, news.size())
        .forEach(report -> System.out.println(report.sentence()));
    System.out.println("The game is " + state.outcome().orElseThrow() + ".");
  }

  private static EmpireState playUntil(
      int round, Empire empire, List<Bot<EmpireView, Command>> bots, EmpireState from) {
    EmpireState state = from;
    while (state.outcome().isEmpty() && state.round() < round) {
      int seat = state.toMove().orElseThrow();
      state = empire.play(state, bots.get(seat).choose(empire.view(state, seat)));
    }
    return state;
  }
}
