package dev.parlor.examples.play.dots;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.MatchFile;
import dev.parlor.examples.play.Refusals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The screen, and the manual's auxiliary device: a file to which a copy is appended. */
final class Output {
  private final Console console;
  private final MatchFile savedGame;
  private boolean silent;
  private @Nullable Path copy;
  private boolean copyPaused;

  Output(Console console, MatchFile savedGame) {
    this.console = console;
    this.savedGame = savedGame;
  }

  void println(String text) {
    if (!silent) {
      console.println(text);
    }
    copy(text);
  }

  /** Writes a line to the file alone. */
  void copy(String text) {
    if (copy != null && !copyPaused && !append(copy, text + "\n")) {
      copy = null;
    }
  }

  private boolean append(Path file, String text) {
    try {
      Files.writeString(file, text, CREATE, APPEND);
      return true;
    } catch (IOException e) {
      console.println(Refusals.sorry("the output cannot be copied: " + Refusals.reason(e)));
      return false;
    }
  }

  void toggleScreen() {
    silent = !silent;
    console.println(silent ? "The screen is silent until the next Z." : "The screen is back.");
  }

  void startCopy(Path file) {
    checkArgument(!savedGame.isAt(file), "%s holds the saved game", file);
    if (append(file, "")) {
      copy = file;
      copyPaused = false;
      println("The output is copied to " + file + ".");
    }
  }

  void toggleCopy() {
    checkCopying();
    copyPaused = !copyPaused;
    println(copyPaused ? "The copy is paused." : "The copy goes on.");
  }

  void endCopy() {
    checkCopying();
    copy = null;
    println("The copy has ended.");
  }

  private void checkCopying() {
    checkArgument(copy != null, "no copy is being made; O game.txt starts one");
  }
}
