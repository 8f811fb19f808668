package dev.parlor.labyrinth.picture;

import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Text;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one line of a picture from left to right, passing over spaces. */
final class Cursor {
  private static final Pattern NUMBER = Pattern.compile("[0-9]{1,10}(?![0-9])");
  private static final int TAB_WIDTH = 4;

  private final String text;
  private final int line;
  private int index;

  Cursor(String text, int line) {
    this.text = text;
    this.line = line;
  }

  boolean isAtEnd() {
    while (index < text.length() && Text.isSpace(text.charAt(index))) {
      index++;
    }
    return index == text.length();
  }

  boolean sees(char symbol) {
    return !isAtEnd() && Character.toUpperCase(text.charAt(index)) == Character.toUpperCase(symbol);
  }

  /** Returns how wide the space before the next symbol looks. */
  int gap() {
    int width = 0;
    for (int at = place().column() - 2; at >= 0 && Text.isSpace(text.charAt(at)); at--) {
      width += text.charAt(at) == '\t' ? TAB_WIDTH : 1;
    }
    return width;
  }

  boolean takes(char symbol) {
    boolean seen = sees(symbol);
    index += seen ? 1 : 0;
    return seen;
  }

  /** Takes and returns the text that a pattern matches here, which is empty if it does not. */
  String take(Pattern pattern) {
    Matcher matcher = pattern.matcher(text);
    if (isAtEnd() || !matcher.region(index, text.length()).lookingAt()) {
      return "";
    }
    index = matcher.end();
    return matcher.group();
  }

  int number(String what, int least, int most) {
    Place place = place();
    String digits = take(NUMBER);
    if (digits.isEmpty()) {
      throw expected(what);
    }
    long number = Long.parseLong(digits);
    if (number < least || number > most) {
      throw place.error(what + " must be from " + least + " to " + most + ", not " + number);
    }
    return (int) number;
  }

  /** Reads the rest of a text whose opening quote was taken. A backslash escapes what follows. */
  String quoted() {
    StringBuilder quoted = new StringBuilder();
    while (index < text.length()) {
      char next = text.charAt(index++);
      if (next == '"') {
        return quoted.toString();
      }
      quoted.append(next == '\\' && index < text.length() ? text.charAt(index++) : next);
    }
    throw expected("a closing quote");
  }

  /** Returns where the next symbol stands. */
  Place place() {
    return new Place(line, isAtEnd() ? text.length() + 1 : index + 1);
  }

  FormatException expected(String what) {
    String found = isAtEnd() ? "the end of the line" : Text.quote(text.substring(index));
    return place().error("expected " + what + ", found " + found);
  }
}
