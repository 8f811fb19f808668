package dev.parlor.examples.play.empire;

import dev.parlor.core.GameType;
import dev.parlor.core.Games;
import dev.parlor.core.Match;
import dev.parlor.empire.Command;
import dev.parlor.empire.Empire;
import dev.parlor.empire.EmpireState;
import dev.parlor.empire.EmpireView;
import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.MatchFile;
import dev.parlor.examples.play.Options;
import dev.parlor.examples.play.Program;
import java.security.SecureRandom;
import java.util.List;

/** Empire against the computer. Leaving saves the game, and the next start resumes it. */
public final class EmpireProgram implements Program {
  private static final GameType TYPE = Games.typeNamed("empire");

  @Override
  public void run(Console console, List<String> arguments) {
    Options options = Options.parse(arguments, TYPE, "seed", "level", "file");
    // The manual has a command to save, and none to load.
    options.setDefault("file", "empire.json");
    Empire game = (Empire) TYPE.create(options.forGame(TYPE));
    long seed = options.seed().orElseGet(new SecureRandom()::nextLong);
    String level = options.text("level").orElse("expert");
    try (MatchFile file = new MatchFile(console, options, TYPE)) {
      Match<EmpireState, Command, EmpireView> match = file.resume(game)
          .filter(saved -> !saved.isOver())
          .orElseGet(() -> Match.start(game, seed));
      Session session = new Session(match, match.game().bot(level, ~seed), file);
      Screen screen = new Screen(console, session);
      screen.say((match.moves().isEmpty() ? "A new war begins" : "The saved war goes on")
          + ", against the " + level + " computer.");
      new OrdersMode(session, screen).run();
    }
  }
}
