package dev.parlor.life.format;

import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects a file's name and comments as they are read, and writes them. */
final class Labels {
  /** How formats that have only comments give the name. */
  static final String NAME_KEY = "Name:";

  private static final int BYTES_PER_LINE = 128;
  // Two bytes a character, in a builder that doubles and again in the final string.
  private static final int BYTES_PER_CHARACTER = 6;

  private final long budget;
  private final List<StringBuilder> comments = new ArrayList<>();
  private @Nullable StringBuilder name;
  private @Nullable StringBuilder unfinished;
  private long spent;

  Labels(long budget) {
    this.budget = budget;
  }

  /** Takes the first name as the name, and any later one as a comment. */
  void addName(String line) {
    if (name == null && unfinished == null) {
      name = new StringBuilder();
      unfinished = name;
    }
    addComment(Text.trim(line));
  }

  /** Adds what follows a comment's marker. One space there only sets the text apart. */
  void addComment(String line) {
    spent += BYTES_PER_LINE + (long) BYTES_PER_CHARACTER * line.length();
    Limits.checkMemory("the text of the comments", spent, budget);
    StringBuilder text = unfinished;
    if (text == null) {
      text = new StringBuilder();
      comments.add(text);
    }
    boolean continues = line.endsWith(Escapes.CONTINUED);
    int start = !line.isEmpty() && Text.isSpace(line.charAt(0)) ? 1 : 0;
    int end = line.length() - (continues ? Escapes.CONTINUED.length() : 0);
    text.append(Escapes.unescape(line.substring(start, end)));
    unfinished = continues ? text : null;
  }

  /** Adds a comment, unless it is the first to start with {@link #NAME_KEY}. */
  void addNameOrComment(String line) {
    if (name == null && unfinished == null && startsWithNameKey(line)) {
      addName(Text.trim(line).substring(NAME_KEY.length()));
    } else {
      addComment(line);
    }
  }

  private static boolean startsWithNameKey(String line) {
    return Text.trim(line).regionMatches(true, 0, NAME_KEY, 0, NAME_KEY.length());
  }

  boolean hasName() {
    return name != null;
  }

  String name() {
    return name == null ? "" : name.toString();
  }

  List<String> comments() {
    return comments.stream().map(StringBuilder::toString).toList();
  }

  /** Writes the name, if there is one, and the comments, with a marker before each line. */
  static void write(PatternFile file, String nameMarker, String commentMarker, Output out)
      throws IOException {
    String name = file.name();
    if (!name.isEmpty()) {
      write(Escapes.toLines(name, Text.isSpace(name.charAt(0))), nameMarker, commentMarker, out);
    }
    for (String comment : file.comments()) {
      boolean looksLikeName = nameMarker.endsWith(NAME_KEY) && startsWithNameKey(comment);
      write(Escapes.toLines(comment, looksLikeName), commentMarker, commentMarker, out);
    }
  }

  private static void write(List<String> lines, String firstMarker, String laterMarker, Output out)
      throws IOException {
    String marker = firstMarker;
    for (String line : lines) {
      out.line(line.isEmpty() ? marker : marker + " " + line);
      marker = laterMarker;
    }
  }
}
