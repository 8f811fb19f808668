package dev.parlor.examples.play.labyrinth;

import dev.parlor.core.Bot;
import dev.parlor.core.Match;
import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.MatchFile;
import dev.parlor.examples.play.Options;
import dev.parlor.examples.play.Program;
import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Labyrinth;
import dev.parlor.labyrinth.LabyrinthState;
import dev.parlor.labyrinth.LabyrinthView;
import java.security.SecureRandom;
import java.util.List;
import java.util.stream.IntStream;

/** Labyrinth for people who share a keyboard, and for bots, with the program as game master. */
public final class LabyrinthProgram implements Program {
  private static final Labyrinth RULES = Labyrinth.of(6, 1);
  private static final int MOST_SEATS = 10;

  @Override
  public void run(Console console, List<String> arguments) {
    Options options = Options.parse(arguments, Setup.TYPE, "seed", "level", "file");
    long seed = options.seed().orElseGet(new SecureRandom()::nextLong);
    String level = options.text("level").orElse("expert");
    // A bot's seed is its seat. The game's seed would give the maze away.
    List<Bot<LabyrinthView, Action>> bots =
        IntStream.range(0, MOST_SEATS).mapToObj(seat -> RULES.bot(level, seat)).toList();
    try (MatchFile file = new MatchFile(console, options, Setup.TYPE)) {
      Match<LabyrinthState, Action, LabyrinthView> match = file.resume(RULES)
          .orElseGet(() -> Match.start(new Setup(console, options).askForTheRest(), seed));
      new GameMaster(console, match, bots, file).run();
    }
  }
}
