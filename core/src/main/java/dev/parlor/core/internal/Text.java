package dev.parlor.core.internal;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.List;
import java.util.Locale;

/** Reads text as people type and paste it, and quotes it safely in messages. */
public final class Text {
  /** The longest typed picture, map or scenario, in characters. */
  public static final int MAX_TYPED_LENGTH = 1 << 20;

  private static final int MAX_TYPED_LINES = 50_000;
  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final int MAX_QUOTED_LENGTH = 40;

  // Guava's whitespace includes the no-break spaces that come with text pasted from the web.
  private static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.is(BYTE_ORDER_MARK));

  private Text() {}

  /** Returns text for a message: in quotes, on one line, and cut short if it is long. */
  public static String quote(CharSequence text) {
    StringBuilder quoted = new StringBuilder("\"");
    text.codePoints().limit(MAX_QUOTED_LENGTH).forEach(c -> appendVisibly(quoted, c));
    boolean cut = text.codePoints().skip(MAX_QUOTED_LENGTH).findFirst().isPresent();
    return quoted.append(cut ? "...\"" : "\"").toString();
  }

  public static String quote(char character) {
    return quote(String.valueOf(character));
  }

  private static void appendVisibly(StringBuilder out, int codePoint) {
    switch (Character.getType(codePoint)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
        out.append(String.format(Locale.ROOT, "\\u%04X", codePoint));
      default -> out.appendCodePoint(codePoint);
    }
  }

  public static boolean isSpace(char character) {
    return SPACE.matches(character);
  }

  public static String trim(CharSequence text) {
    return SPACE.trimFrom(text);
  }

  public static String withoutByteOrderMark(String text) {
    return !text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK ? text.substring(1) : text;
  }

  /** Splits a typed move or command at its spaces. Letter case is kept. */
  public static List<String> words(String text) {
    checkTypedLength(text);
    return Splitter.on(SPACE).omitEmptyStrings().splitToList(text);
  }

  /**
   * Splits typed text at LF, CRLF and CR, without a byte order mark or trailing space. Blank lines
   * and indentation stay, so that an error can give its true line and column.
   */
  public static List<String> lines(String text) {
    checkTypedLength(text);
    // Counted first, as half a million short lines would take far more memory than their text.
    Limits.checkAtMost("the number of lines", text.lines().count(), MAX_TYPED_LINES);
    return withoutByteOrderMark(text).lines().map(SPACE::trimTrailingFrom).toList();
  }

  private static void checkTypedLength(String text) {
    Limits.checkAtMost("the length of the text", text.length(), MAX_TYPED_LENGTH);
  }
}
