package dev.parlor.examples.play.life;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.primitives.Longs;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The manual's commands, each with its spelling, in which the capitals are enough to type. */
enum Command {
  INSERT("Insert", "X Y", "add cells, one a line; Esc or an empty line ends"),
  DELETE("Delete", "X Y", "remove cells in the same way"),
  CANCEL("Cancel", "", "take back the latest insert or delete"),
  ERASE("Erase", "X Y", "remove a cell and all that connect to it"),
  TRANSFER("Transfer", "X Y TO X Y", "move a cell and all that connect to it"),
  MOVE("Move", "X Y", "move every cell X to the right and Y down"),
  WALK("WALk", "", "draw with a cursor"),
  RUN("RUN", "[N]", "run 1 or N generations; then Enter or a number runs more"),
  GO("GO", "", "run until it dies out or repeats, or a key is pressed"),
  NEW("NEW", "NAME", "start an empty population"),
  RENAME("REName NAMe", "NAME", "give the population another name"),
  AGE("AGE", "N", "set its age"),
  SCRATCH("SCRatch", "", "remove every cell"),
  SAVE("SAVe", "[NAME]", "keep the population in the catalog"),
  OLD("OLD", "NAME", "get a saved population"),
  ADD("ADD APPend", "NAME", "add the cells of a saved population"),
  KILL("KILl", "NAME", "remove a population from the catalog"),
  CATALOG("CATalog", "", "list the saved populations"),
  CHARACTERS("CHAracters", "", "choose how live and dead cells look"),
  HELP("Help", "", "show this list"),
  BYE("BYE QUIT EXIT", "", "leave; unsaved edits go into the catalog");

  private static final Splitter WORDS =
      Splitter.on(CharMatcher.whitespace().or(CharMatcher.is(','))).omitEmptyStrings();

  private final String spellings;
  private final String parameters;
  private final String effect;

  Command(String spellings, String parameters, String effect) {
    this.spellings = spellings;
    this.parameters = parameters;
    this.effect = effect;
  }

  /** Returns the command that a word stands for: its capitals, or three or more of its letters. */
  static Optional<Command> named(String word) {
    String typed = word.toUpperCase(Locale.ROOT);
    return Arrays.stream(values())
        .filter(command -> WORDS
            .splitToStream(command.spellings)
            .anyMatch(spelling -> typed.equals(CharMatcher.inRange('A', 'Z').retainFrom(spelling))
                || (typed.length() >= 3 && spelling.toUpperCase(Locale.ROOT).startsWith(typed))))
        .findFirst();
  }

  static String help() {
    return Arrays.stream(values())
        .map(command -> Strings.padEnd(command.usage(), 22, ' ') + command.effect)
        .collect(joining("\n", "The capitals of a command are enough, in either case.\n", ""));
  }

  /** Refuses a text after a command that takes none, and the lack of a name that it needs. */
  void checkParameters(String text) {
    check(text.isEmpty() ? !parameters.equals("NAME") : !parameters.isEmpty());
  }

  /** Reads a given count of whole numbers. */
  long[] numbers(String text, int count) {
    List<String> words =
        WORDS.splitToList(this == TRANSFER ? text.replaceFirst("(?i)to", " ") : text);
    check(words.size() == count);
    long[] numbers = new long[count];
    for (int index = 0; index < count; index++) {
      Long number = Longs.tryParse(words.get(index).replaceFirst("^\\+", ""));
      if (number == null) {
        throw new IllegalArgumentException(
            "\"" + words.get(index) + "\" is not a whole number of up to 18 digits");
      }
      numbers[index] = number;
    }
    return numbers;
  }

  private void check(boolean isWellFormed) {
    checkArgument(isWellFormed, "type it as: %s", usage());
  }

  private String usage() {
    return (spellings.replace(" ", "/") + " " + parameters).strip();
  }
}
