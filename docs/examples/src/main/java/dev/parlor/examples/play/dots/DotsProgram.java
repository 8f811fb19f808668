package dev.parlor.examples.play.dots;

import dev.parlor.core.GameType;
import dev.parlor.core.Games;
import dev.parlor.core.Match;
import dev.parlor.dots.Dots;
import dev.parlor.dots.DotsState;
import dev.parlor.dots.Line;
import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.MatchFile;
import dev.parlor.examples.play.Options;
import dev.parlor.examples.play.Program;
import java.util.List;

/** Dots and Boxes against the machine, with the commands of the original program. */
public final class DotsProgram implements Program {
  private static final GameType TYPE = Games.typeNamed("dots");

  @Override
  public void run(Console console, List<String> arguments) {
    Options options = Options.parse(arguments, TYPE, "seed", "level", "file");
    Dots game = (Dots) TYPE.create(options.forGame(TYPE));
    try (MatchFile file = new MatchFile(console, options, TYPE)) {
      Match<DotsState, Line, DotsState> match = file.resume(game).orElse(Match.start(game, 0));
      new Session(console, options, match, file).run();
    }
  }
}
