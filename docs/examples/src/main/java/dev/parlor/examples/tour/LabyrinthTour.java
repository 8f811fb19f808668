package dev.parlor.examples.tour;

import dev.parlor.core.Bot;
import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Announcement;
import dev.parlor.labyrinth.Labyrinth;
import dev.parlor.labyrinth.LabyrinthBot;
import dev.parlor.labyrinth.LabyrinthState;
import dev.parlor.labyrinth.LabyrinthView;
import java.util.List;

/** Two bots hunt for the true treasure, and the game master reveals the map. */
final class LabyrinthTour {
  private static final long SEED = 3;
  private static final int ENTRIES_SHOWN = 8;

  private LabyrinthTour() {}

  static void show() {
    Tour.heading("Labyrinth");
    Labyrinth labyrinth = Labyrinth.of(5, List.of("Red", "Blue")).withRoundLimit(1000);
    LabyrinthState state = labyrinth.start(SEED);
    System.out.println(
        "Only the game master sees the map (* is the true treasure, $ a false one):\n");
    System.out.println(state.picture());

    List<Bot<LabyrinthView, Action>> bots = List.of(LabyrinthBot.create(1), LabyrinthBot.create(2));
    while (state.toMove().isPresent()) {
      int mover = state.toMove().orElseThrow();
      state = labyrinth.play(state, bots.get(mover).choose(labyrinth.view(state, mover)));
    }

    System.out.println("Two bots play it by ear:\n");
    LabyrinthView view = labyrinth.view(state, 0);
    print(view.log().stream().limit(ENTRIES_SHOWN).toList());
    System.out.println("  ...");
    print(view.since(Math.max(0, view.logEnd() - ENTRIES_SHOWN)).log());

    for (int winner : state.outcome().orElseThrow().winners()) {
      System.out.println("\nWhere " + state.names().get(winner) + " really went:\n");
      System.out.print(state.pathPicture(winner));
    }
  }

  private static void print(List<Announcement> entries) {
    entries.forEach(entry -> System.out.println("  " + entry.number() + ". " + entry.sentence()));
  }
}
