package dev.parlor.empire.format;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Text;
import java.util.function.Function;

/** One line of a scenario, read word by word. Its errors point at the latest word. */
final class ScenarioLine {
  private static final char COMMENT = '#';

  private final int number;
  private final String text;
  private int wordStart;
  private String word = "";
  private int cursor;

  ScenarioLine(int number, String line) {
    int comment = line.indexOf(COMMENT);
    this.number = number;
    this.text = comment < 0 ? line : line.substring(0, comment);
  }

  boolean hasNext() {
    while (cursor < text.length() && Text.isSpace(text.charAt(cursor))) {
      cursor++;
    }
    return cursor < text.length();
  }

  /** Returns the next word in lower case. {@code what} names it, in case it is missing. */
  String next(String what) {
    boolean present = hasNext();
    wordStart = cursor;
    check(present, "expected " + what + ", found the end of the line");
    while (cursor < text.length() && !Text.isSpace(text.charAt(cursor))) {
      cursor++;
    }
    word = text.substring(wordStart, cursor);
    return Ascii.toLowerCase(word);
  }

  /** Returns the latest word as it was typed. */
  String word() {
    return word;
  }

  void expect(String keyword) {
    if (!next(Text.quote(keyword)).equals(keyword)) {
      throw expected(Text.quote(keyword));
    }
  }

  void expectEnd() {
    if (hasNext()) {
      next("a word");
      throw expected("the end of the line");
    }
  }

  long nextLong(String what) {
    Long value = Longs.tryParse(next(what));
    if (value == null) {
      throw expected(what);
    }
    return value;
  }

  int nextInt(String what, int least, int most) {
    String range = what + " from " + least + " to " + most;
    long value = nextLong(range);
    if (value < least || value > most) {
      throw expected(range);
    }
    return (int) value;
  }

  <T> T nextParsed(String what, Function<String, T> parser) {
    next(what);
    try {
      return parser.apply(word());
    } catch (FormatException e) {
      throw error(e.reason());
    }
  }

  void check(boolean holds, String reason) {
    if (!holds) {
      throw error(reason);
    }
  }

  FormatException expected(String what) {
    return error("expected " + what + ", found " + Text.quote(word()));
  }

  FormatException error(String reason) {
    return errorAt(0, reason);
  }

  /** Returns an error at one character of the latest word. */
  FormatException errorAt(int offset, String reason) {
    return FormatException.at(number, wordStart + offset + 1, reason);
  }
}
