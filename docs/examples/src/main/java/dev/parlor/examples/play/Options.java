package dev.parlor.examples.play;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Longs;
import dev.parlor.core.GameOption;
import dev.parlor.core.GameOptions;
import dev.parlor.core.GameType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The {@code name=value} words of a command line. Some are the program's own, such as {@code file},
 * and the others are options of the library's game. Names are read in any case.
 */
public final class Options {
  private final Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private Options() {}

  /** Reads words that may give only the named options. */
  public static Options parse(List<String> words, List<String> names) {
    Options options = new Options();
    for (String word : words) {
      String[] parts = word.split("=", 2);
      // A value may be in quotes, as a game's toString() writes some.
      String value = parts.length == 2 ? CharMatcher.is('"').trimFrom(parts[1]) : "";
      checkArgument(
          !value.isBlank(),
          "an option is written name=value, not \"%s\"; the options are %s",
          word,
          names);
      checkArgument(
          names.stream().anyMatch(parts[0]::equalsIgnoreCase),
          "there is no option \"%s\"; the options are %s",
          parts[0],
          names);
      checkArgument(options.values.put(parts[0], value) == null, "%s is given twice", parts[0]);
    }
    return options;
  }

  /** Reads words that may give the options of a game and those of its program. */
  public static Options parse(List<String> words, GameType game, String... programOptions) {
    List<String> names = new ArrayList<>(Arrays.asList(programOptions));
    game.options().forEach(option -> names.add(option.name()));
    return parse(words, names);
  }

  /** Gives an option a value if the command line gave it none. */
  public void setDefault(String name, String value) {
    values.putIfAbsent(name, value);
  }

  public Optional<String> text(String name) {
    return Optional.ofNullable(values.get(name));
  }

  public Optional<Path> path(String name) {
    return text(name).map(Path::of);
  }

  public Optional<Long> seed() {
    return text("seed")
        .map(text -> Optional.ofNullable(Longs.tryParse(text))
            .orElseThrow(() ->
                new IllegalArgumentException("seed must be a whole number, not \"" + text + "\"")));
  }

  /** Returns whether any of a game's options is given. */
  boolean hasAnyOf(GameType game) {
    return game.options().stream().map(GameOption::name).anyMatch(values::containsKey);
  }

  /** Returns those that belong to a game. */
  public GameOptions forGame(GameType game) {
    GameOptions options = GameOptions.of(game);
    for (GameOption option : game.options()) {
      String text = values.get(option.name());
      if (text != null) {
        options = options.with(option.name(), text);
      }
    }
    return options;
  }
}
