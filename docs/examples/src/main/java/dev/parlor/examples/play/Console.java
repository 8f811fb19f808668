package dev.parlor.examples.play;

import com.google.common.base.CharMatcher;
import java.time.Duration;
import java.util.OptionalInt;

/**
 * The keyboard and screen of a program: a real terminal, or input from a pipe. When the input ends,
 * reading throws {@link EndOfInput}, which ends the program.
 */
public interface Console {
  char ESCAPE = 27;

  /** The input has ended, the user has pressed Ctrl-D, or a {@link StopSignal} has come. */
  final class EndOfInput extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** Returns whether a person is typing, who can stop long work with a key. */
  boolean isInteractive();

  /** Shows text as it is, with any escape sequences. Users' text must be {@link #printable}. */
  void print(String text);

  /** Shows the {@link #printable} form of some text, and ends the line. */
  default void println(String text) {
    print(printable(text) + "\n");
  }

  /** Puts a question mark for each control character that a terminal might obey. */
  static String printable(String text) {
    return CharMatcher.javaIsoControl().and(CharMatcher.noneOf("\n\t")).replaceFrom(text, '?');
  }

  /** Clears the screen of a terminal. In a pipe it does nothing. */
  default void clear() {}

  /** Returns the size of the screen. One that has none, such as a pipe, counts as 80 by 24. */
  default int columns() {
    return 80;
  }

  default int rows() {
    return 24;
  }

  /** Shows a prompt, and returns the next line without its ending. */
  String readLine(String prompt);

  /** Reads a line that Escape may end too, in which case its last character is {@link #ESCAPE}. */
  default String readLineOrEscape(String prompt) {
    return readLine(prompt);
  }

  /**
   * Returns the next key, without waiting for Enter and without showing it. Enter is {@code '\n'}.
   * The arrows and their neighbors give the digits of the keypad that they share keys with.
   */
  char readKey();

  /**
   * Returns a key that is pressed within some time. A pipe gives none and does not wait, since its
   * input is meant for later prompts.
   */
  OptionalInt pollKey(Duration wait);
}
