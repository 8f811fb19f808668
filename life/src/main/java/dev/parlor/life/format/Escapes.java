package dev.parlor.life.format;

import dev.parlor.core.internal.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts any text on comment lines, so that it comes back whole and no reader takes it for more.
 *
 * <p>A character that a line cannot hold is written as <code>\x{A}</code>, with its code point in
 * hexadecimal. Other programs' comments are full of backslashes, so any other backslash stands for
 * itself. A long text is folded, because Golly reads the tail of a very long line as cells.
 */
final class Escapes {
  /** Ends a line whose text goes on in the next. */
  static final String CONTINUED = "\\x{+}";

  private static final String OPENING = "\\x{";
  private static final Pattern ESCAPE = Pattern.compile("\\\\x\\{((?:10|[0-9A-F])?[0-9A-F]{1,4})}");
  private static final int HEXADECIMAL = 16;
  private static final int CODE_POINTS_PER_LINE = 1000;

  private Escapes() {}

  /** Returns one line or more. {@code hidesStart} escapes the first character, whatever it is. */
  static List<String> toLines(String text, boolean hidesStart) {
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder();
    int count = 0;
    for (int index = 0; index < text.length(); count++) {
      if (count == CODE_POINTS_PER_LINE) {
        lines.add(line + CONTINUED);
        line.setLength(0);
        count = 0;
      }
      int codePoint = text.codePointAt(index);
      int after = index + Character.charCount(codePoint);
      boolean wouldBeTrimmed =
          Text.isSpace(text.charAt(index)) && (after == text.length() || (count == 0 && index > 0));
      if (wouldBeTrimmed
          || (index == 0 && hidesStart)
          || isUnsafe(codePoint)
          || text.startsWith(OPENING, index)) {
        line.append(String.format(Locale.ROOT, "%s%X}", OPENING, codePoint));
      } else {
        line.appendCodePoint(codePoint);
      }
      index = after;
    }
    lines.add(line.toString());
    return lines;
  }

  private static boolean isUnsafe(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.CONTROL -> codePoint != '\t';
      case Character.SURROGATE, Character.LINE_SEPARATOR, Character.PARAGRAPH_SEPARATOR -> true;
      default -> false;
    };
  }

  /** Returns the text of one line, from which {@link #CONTINUED} has been taken. */
  static String unescape(String line) {
    return ESCAPE
        .matcher(line)
        .replaceAll(escape -> Matcher.quoteReplacement(
            Character.toString(Integer.parseInt(escape.group(1), HEXADECIMAL))));
  }
}
