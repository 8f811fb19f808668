package dev.parlor.examples.play;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.FormatException;
import dev.parlor.core.Game;
import dev.parlor.core.GameType;
import dev.parlor.core.LimitExceededException;
import dev.parlor.core.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The file that keeps a program's match from run to run. The option {@code file} names it, and
 * without that it gets a name that no file has yet. A program hands it the match after each change,
 * and closes it however the program ends.
 */
public final class MatchFile implements AutoCloseable {
  private final Console console;
  private final Options options;
  private final GameType type;
  private @Nullable Path file;
  private @Nullable Match<?, ?, ?> unsaved;

  public MatchFile(Console console, Options options, GameType type) {
    this.console = console;
    this.options = options;
    this.type = type;
    this.file = options.path("file").orElse(null);
  }

  /**
   * Returns the saved match, unless there is none or the options ask for a new one.
   *
   * @param rules any engine of the game
   * @throws IllegalArgumentException if a new match would replace anything but a finished one
   */
  public <S, M, V> Optional<Match<S, M, V>> resume(Game<S, M, V> rules) {
    if (file == null || !Files.exists(file)) {
      return Optional.empty();
    }
    Match<S, M, V> saved;
    try {
      saved = Match.read(rules, file);
    } catch (IOException | FormatException | LimitExceededException e) {
      throw new IllegalArgumentException("cannot resume " + file + ": " + Refusals.reason(e), e);
    }
    boolean asksForNewGame = options.hasAnyOf(type) || options.seed().isPresent();
    checkArgument(
        !asksForNewGame || saved.isOver(),
        "%s exists already; leave out the options of a new game to resume it, or name another"
            + " file with file=NAME",
        file);
    if (!saved.isOver()) {
      console.println("Resuming the game in " + file + ".");
    }
    return asksForNewGame ? Optional.empty() : Optional.of(saved);
  }

  /** Notes a change, which {@link #close} saves. This suits long matches, whose saves are slow. */
  public void saveLater(Match<?, ?, ?> match) {
    unsaved = match;
  }

  /** Notes a change, and saves it at once if the file has a name. Only a failure is shown. */
  public void autosave(Match<?, ?, ?> match) {
    saveLater(match);
    if (file != null) {
      write(match, file.toString());
    }
  }

  /** As {@link #saveAs}, under the present name. */
  public String save(Match<?, ?, ?> match) {
    return saveAs(match, file == null ? unusedName() : file.toString());
  }

  /**
   * Saves in a file that is this one from then on, and returns a sentence that says how it went.
   * After a failure it asks for other names until the user gives up.
   */
  public String saveAs(Match<?, ?, ?> match, String firstName) {
    String name = firstName;
    while (!write(match, name)) {
      name = console.readLine("Another file, or Enter to go without saving: ").strip();
      if (name.isEmpty()) {
        return "The game is not saved.";
      }
    }
    return "Saved in " + name + ". To resume, give file=" + name
        + options.text("level").map(level -> " level=" + level).orElse("");
  }

  /** Returns whether a path names this file. */
  public boolean isAt(Path path) {
    return file != null
        && file.toAbsolutePath().normalize().equals(path.toAbsolutePath().normalize());
  }

  /** Saves any change. A file without a name is made only for a person's unfinished game. */
  @Override
  public void close() {
    Match<?, ?, ?> match = unsaved;
    if (match != null && (file != null || (console.isInteractive() && isUnderWay(match)))) {
      console.println("\n" + save(match));
    }
  }

  private static boolean isUnderWay(Match<?, ?, ?> match) {
    return !match.moves().isEmpty() && !match.isOver();
  }

  private boolean write(Match<?, ?, ?> match, String name) {
    try {
      Path target = Path.of(name);
      if (!isAt(target) && Files.exists(target)) {
        console.println(Refusals.sorry(name + " exists already"));
        return false;
      }
      match.write(target);
      file = target;
      unsaved = null;
      return true;
    } catch (IOException | InvalidPathException | LimitExceededException e) {
      console.println(Refusals.sorry("cannot save the game: " + Refusals.reason(e)));
      return false;
    }
  }

  private String unusedName() {
    String name = type.name() + ".json";
    for (int number = 2; Files.exists(Path.of(name)); number++) {
      name = type.name() + "-" + number + ".json";
    }
    return name;
  }
}
