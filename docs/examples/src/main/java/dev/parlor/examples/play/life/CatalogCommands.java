package dev.parlor.examples.play.life;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import dev.parlor.core.FormatException;
import dev.parlor.core.LimitExceededException;
import dev.parlor.examples.play.Refusals;
import dev.parlor.life.Catalog;
import dev.parlor.life.PatternFormat;
import dev.parlor.life.Population;
import java.io.IOException;
import java.util.List;

/** What the commands do with the catalog. A string that a method returns is for the user. */
record CatalogCommands(Catalog catalog) {
  String save(Population population) throws IOException {
    checkArgument(!population.name().isEmpty(), "the population needs a name: type SAVE NAME");
    catalog.save(population);
    return "Saved " + population.name() + ".";
  }

  Population load(String name) throws IOException {
    return catalog.load(name).orElseThrow(() -> notSaved(name));
  }

  String remove(String name) throws IOException {
    if (!catalog.remove(name)) {
      throw notSaved(name);
    }
    return "Removed " + name + ".";
  }

  String list() throws IOException {
    List<Catalog.Entry> entries = catalog.entries();
    return entries.isEmpty()
        ? "The catalog is empty."
        : entries.stream()
            .map(entry -> entry.name() + ", age " + entry.age())
            .collect(joining("\n"));
  }

  /** Saves a population under a name that is not in use. If that fails, it returns it as text. */
  String keepUnsaved(Population population) {
    try {
      List<String> names = catalog.entries().stream().map(Catalog.Entry::name).toList();
      int number = 1;
      while (names.contains("unsaved " + number)) {
        number++;
      }
      catalog.save(population.withName("unsaved " + number));
      return "Your edits are in " + catalog + ".\nOLD unsaved " + number + " gets them back.";
    } catch (IOException | FormatException | LimitExceededException e) {
      return Refusals.sorry("your edits cannot be saved: " + Refusals.reason(e))
          + "\nCopy this to a file for pattern=:\n" + population.toText(PatternFormat.MACROCELL);
    }
  }

  private static IllegalArgumentException notSaved(String name) {
    return new IllegalArgumentException("the catalog has nothing named \"" + name + "\"");
  }
}
