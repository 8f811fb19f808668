package dev.parlor.examples.play.dots;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.parlor.examples.play.Console;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;

/** Reads lines at the prompt, and keys during a search. Typing ahead is kept for the prompt. */
final class Keyboard {
  /** The commands that are obeyed during a search, without Enter. */
  private static final String IMMEDIATE = "CDKLNPQRWXYZ";

  private static final String PROMPT = "> ";
  private static final char DELETE = 127;

  private final Console console;
  private String typedAhead = "";

  Keyboard(Console console) {
    this.console = console;
  }

  /** Returns whether a line says QUIT. Its Q may be missing, since a search takes that at once. */
  static boolean isQuit(String line) {
    return line.strip().matches("(?i)q?uit|exit");
  }

  String readLine() {
    String[] lines = typedAhead.stripLeading().split("\n", 2);
    if (lines.length == 1) {
      typedAhead = "";
      // Escape, the manual's alt mode, ends a line as Enter does.
      String rest = console.readLineOrEscape(PROMPT + lines[0]);
      return lines[0] + CharMatcher.is(Console.ESCAPE).trimTrailingFrom(rest);
    }
    typedAhead = lines[1];
    console.println(PROMPT + lines[0]);
    return lines[0];
  }

  /**
   * Takes the keys that have been pressed, up to a command to obey at once. Commands that follow
   * other typing wait their turn, except for a Q outside a file name. A QUIT ends the input.
   */
  Optional<Command> poll() {
    for (OptionalInt next = pollKey(); next.isPresent(); next = pollKey()) {
      char key = (char) next.getAsInt();
      char letter = Ascii.toUpperCase(key);
      boolean inFileName = typedAhead.matches("(?is).*O[^,\n]*");
      if (letter == 'Q' ? !inFileName : typedAhead.isBlank() && IMMEDIATE.indexOf(letter) >= 0) {
        return Optional.of(new Command(letter, ""));
      }
      if (key == DELETE || key == '\b') {
        typedAhead = typedAhead.replaceFirst(".\\z", "");
      } else if (!Character.isISOControl(key)) {
        typedAhead += key;
      } else if (isQuit(typedAhead)) {
        throw new Console.EndOfInput();
      } else {
        typedAhead += '\n';
      }
    }
    return Optional.empty();
  }

  private OptionalInt pollKey() {
    return console.pollKey(Duration.ZERO);
  }
}
