package dev.parlor.examples.play.solitaire;

import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.Program;
import dev.parlor.solitaire.Solitaire;
import java.nio.file.Path;
import java.util.List;

/** Peg solitaire with "can I still win?", hints, undo and the original's generator. */
public final class SolitaireProgram implements Program {
  private final GeneratorCommands generator;

  public SolitaireProgram() {
    this(Path.of(""));
  }

  /** Keeps the generator's files in a given directory. */
  SolitaireProgram(Path directory) {
    this.generator = new GeneratorCommands(directory);
  }

  /** Plays a game, or with the first argument {@code generate-board-files} only does that. */
  @Override
  public void run(Console console, List<String> arguments) {
    if (arguments.indexOf(GeneratorCommands.GENERATE) == 0) {
      List<String> holes = arguments.subList(1, arguments.size());
      console.println(generator.generate(Solitaire.english().start(0), holes));
    } else {
      new Prompt(console, Session.open(console, arguments), generator).run();
    }
  }
}
