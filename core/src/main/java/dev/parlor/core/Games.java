package dev.parlor.core;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.Text;
import dev.parlor.core.internal.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Predicate;

/**
 * Makes games by name, so that a host needs no code for each. It knows every {@link GameType} on
 * the class path or the module path, as the thread's context class loader sees them.
 *
 * <pre>{@code
 * Game<?, ?, ?> game = Games.parse("dots(rows=5,columns=5)");
 * Match<?, ?, ?> match = Match.start(game, seed).playText(0, "12");
 * }</pre>
 */
public final class Games {
  /** The type of each class of game. Every save asks for it, and a search for services is slow. */
  private static final ClassValue<Optional<GameType>> TYPE_OF_CLASS = new ClassValue<>() {
    @Override
    protected Optional<GameType> computeValue(Class<?> gameClass) {
      return typeAmong(
          sorted(ServiceLoader.load(GameType.class, gameClass.getClassLoader())), gameClass);
    }
  };

  private Games() {}

  /** {@return the games that are installed, ordered by name} */
  public static List<GameType> types() {
    return sorted(ServiceLoader.load(GameType.class));
  }

  /**
   * Makes a game from its name and any options, such as {@code empire} or
   * {@code labyrinth(size=6,names=[Ann,"B. B."])}. Letter case in names, and spaces, do not matter.
   * The {@code toString} of each of Parlor's games is text that makes an equal game.
   *
   * @param text the name, and then any options in parentheses
   * @return the game
   * @throws FormatException if the name, an option or a value is wrong; the message has the choices
   * @throws LimitExceededException if the text is over 65,536 characters, or a list or a picture in
   *     it is beyond the game's limits
   */
  public static Game<?, ?, ?> parse(String text) {
    return GameText.read(text, Games::typeNamed);
  }

  /**
   * Reads what {@link Match#save} wrote, whichever game it is of. The match's {@link Match#game
   * game} has the options that it began with, so it can start a rematch.
   *
   * @param json a saved match
   * @return the match
   * @throws FormatException if the save is damaged or of a newer version, or its game is not
   *     installed
   * @throws LimitExceededException as for {@link Game#load}
   */
  public static Match<?, ?, ?> loadMatch(String json) {
    return Match.of(MatchJson.readAnyGame(json));
  }

  /**
   * Reads what {@link Match#write} wrote, as {@link #loadMatch} does.
   *
   * @param file a saved match, in UTF-8 or UTF-16
   * @return the match
   * @throws IOException if the file cannot be read
   */
  public static Match<?, ?, ?> readMatch(Path file) throws IOException {
    return loadMatch(TextFiles.read(file, Limits.MAX_SAVE_BYTES));
  }

  /**
   * {@return the installed game that has a name}
   *
   * @param name such as {@code dots}, in any letter case
   * @throws FormatException if there is no such game; the message has the choices
   */
  public static GameType typeNamed(String name) {
    List<GameType> types = types();
    List<GameType> named = types.stream()
        .filter(type -> Ascii.equalsIgnoreCase(type.name(), Text.trim(name)))
        .toList();
    if (named.size() > 1) {
      throw FormatException.of("several games are named " + Text.quote(name) + ": "
          + named.stream().map(type -> type.getClass().getName()).toList());
    }
    if (named.isEmpty()) {
      throw FormatException.of("no game is named " + Text.quote(name) + "; the games installed are "
          + types.stream().map(GameType::name).toList());
    }
    return named.get(0);
  }

  static Optional<GameType> typeOf(Game<?, ?, ?> game) {
    return TYPE_OF_CLASS.get(game.getClass());
  }

  /**
   * Returns the type of a class of game. A host may add types that are variants of another game, so
   * the one whose name the game prints comes first.
   */
  static Optional<GameType> typeAmong(List<GameType> types, Class<?> gameClass) {
    Predicate<GameType> makesIt = type -> standard(type).getClass() == gameClass;
    Predicate<GameType> namesIt = type -> (standard(type) + "(").startsWith(type.name() + "(");
    return types.stream()
        .filter(makesIt.and(namesIt))
        .findFirst()
        .or(() -> types.stream().filter(makesIt).findFirst());
  }

  /** Returns a game with no option given. */
  static Game<?, ?, ?> standard(GameType type) {
    return type.create(GameOptions.of(type));
  }

  private static List<GameType> sorted(ServiceLoader<GameType> services) {
    return ImmutableList.sortedCopyOf(Comparator.comparing(GameType::name), services);
  }
}
