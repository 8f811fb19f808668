package dev.parlor.examples.play.life;

import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.Options;
import dev.parlor.examples.play.Program;
import dev.parlor.examples.play.Refusals;
import dev.parlor.life.Catalog;
import dev.parlor.life.Grid;
import dev.parlor.life.Population;
import dev.parlor.life.Rule;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Life with the commands, the WALK editor and the catalog of the original program. */
public final class LifeProgram implements Program {
  private static final List<String> OPTIONS = List.of("catalog", "pattern", "rule", "grid");

  @Override
  public void run(Console console, List<String> arguments) {
    Options options = Options.parse(arguments, OPTIONS);
    Catalog catalog = Catalog.of(options.path("catalog").orElse(Path.of("life-catalog.json")));
    new Session(console, catalog, firstPopulation(options)).run();
  }

  private static Population firstPopulation(Options options) {
    Population read = options.path("pattern").map(LifeProgram::read).orElse(Population.empty());
    return read.withRule(options.text("rule").map(Rule::parse).orElse(read.rule()))
        .withGrid(options.text("grid").map(Grid::parse).orElse(read.grid()));
  }

  private static Population read(Path file) {
    try {
      return Population.read(file);
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot read the pattern: " + Refusals.reason(e), e);
    }
  }
}
