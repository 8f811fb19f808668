package dev.parlor.examples.tour;

import dev.parlor.core.Bot;
import dev.parlor.core.Match;
import dev.parlor.dots.Dots;
import dev.parlor.dots.DotsBot;
import dev.parlor.dots.DotsSearch;
import dev.parlor.dots.DotsState;
import dev.parlor.dots.Line;
import java.util.List;

/** Solves the manual's board, advises on a typed puzzle, and lets two bots play. */
final class DotsTour {
  private static final String PUZZLE = """
      +-+-+-+-+-+
      |A|A|A|
      +-+-+-+-+-+

      +-+-+-+-+-+
      """;

  private DotsTour() {}

  static void show() {
    Tour.heading("Dots and Boxes");
    DotsSearch search = DotsSearch.create();
    System.out.println(
        "The empty 3 x 3 board, solved: " + search.analyze(Dots.standard().start(0)));

    DotsState puzzle = DotsState.parse(PUZZLE);
    System.out.println("\nA typed puzzle. Should A take the two boxes?\n\n" + puzzle.picture());
    search.hints(puzzle).forEach(hint -> System.out.println("  " + hint));

    List<Bot<DotsState, Line>> bots =
        List.of(DotsBot.of(DotsBot.Level.NOVICE, 1), DotsBot.of(DotsBot.Level.ADVANCED, 2));
    Match<DotsState, Line, DotsState> match = Match.start(Dots.of(5, 5), 0);
    while (!match.isOver()) {
      match = match.play(bots.get(match.toMove().orElseThrow()).choose(match.state()));
    }
    System.out.print(
        "\nA novice (A) plays an advanced bot (B):\n\n" + match.state().picture());
  }
}
