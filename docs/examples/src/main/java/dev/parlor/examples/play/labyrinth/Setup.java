package dev.parlor.examples.play.labyrinth;

import dev.parlor.core.GameOptions;
import dev.parlor.core.GameType;
import dev.parlor.core.Games;
import dev.parlor.core.LimitExceededException;
import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.Options;
import dev.parlor.examples.play.Refusals;
import dev.parlor.labyrinth.Labyrinth;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Asks for the size, the number of players and their names, unless the command line gave them. */
final class Setup {
  static final GameType TYPE = Games.typeNamed("labyrinth");

  private final Console console;
  private GameOptions options;

  Setup(Console console, Options given) {
    this.console = console;
    options = given.forGame(TYPE);
    // Options that contradict each other are refused now, since no answer could mend them.
    TYPE.create(options.isGiven("size") ? options : options.with("size", 32));
  }

  Labyrinth askForTheRest() {
    console.println("Labyrinth: find the true treasure in the dark, and carry it to the Exit.");
    askForNumber("size", "Size of the labyrinth, 4 to 32", "5");
    if (!options.isGiven("names")) {
      askForNumber("players", "Number of players, 1 to 10", "2");
      console.println("A player whom you name bot is played by the computer.");
      List<String> names = new ArrayList<>();
      while (names.size() < options.number("players").orElseThrow()) {
        int number = names.size() + 1;
        names.add(ask("Name of player " + number, "Player " + number, typed -> name(typed, names)));
      }
      options = options.with("names", names);
    }
    return (Labyrinth) TYPE.create(options);
  }

  private void askForNumber(String option, String question, String usual) {
    if (!options.isGiven(option)) {
      options = ask(question, usual, typed -> {
        GameOptions chosen = options.with(option, typed);
        TYPE.create(chosen);
        return chosen;
      });
    }
  }

  /** Returns the name for the next seat, once the library has accepted it beside the others. */
  private static String name(String typed, List<String> earlier) {
    boolean isBot = typed.equalsIgnoreCase("bot");
    String name = isBot ? "Bot " + (earlier.size() + 1) : typed;
    List<String> all = new ArrayList<>(earlier);
    all.add(name);
    Labyrinth.of(4, all);
    return name;
  }

  /** Repeats a question until its answer is accepted. Enter alone gives the usual one. */
  private <T> T ask(String question, String usual, Function<String, T> accept) {
    while (true) {
      String typed = console.readLine(question + " [" + usual + "]: ").strip();
      try {
        return accept.apply(typed.isEmpty() ? usual : typed);
      } catch (IllegalArgumentException | LimitExceededException refusal) {
        console.println(Refusals.sorry(refusal));
      }
    }
  }
}
