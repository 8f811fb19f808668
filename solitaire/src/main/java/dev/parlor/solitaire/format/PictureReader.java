package dev.parlor.solitaire.format;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.Text;
import dev.parlor.solitaire.rules.Board;
import dev.parlor.solitaire.rules.Drawing;
import dev.parlor.solitaire.rules.Layout;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a picture line by line: rows of holes, then perhaps column letters and a finish. What the
 * holes' places mean is left to {@link Sketch}.
 */
public final class PictureReader {
  /** The rows, two lines of column letters, and the finish. */
  private static final int MAX_LINES = Layout.MAX_HOLES + 3;

  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
  private static final CharMatcher SPACE = CharMatcher.forPredicate(Text::isSpace);

  /** A line that is not blank, in lower case, and its number in the text. */
  private record Line(int number, String text) {
    int indent() {
      return SPACE.negate().indexIn(text);
    }

    String firstWord() {
      int end = SPACE.indexIn(text, indent());
      return text.substring(indent(), end < 0 ? text.length() : end);
    }

    boolean startsWith(String prefix) {
      return text.startsWith(prefix, indent());
    }

    FormatException error(int index, String reason) {
      return FormatException.at(number, index + 1, reason);
    }
  }

  private final List<Line> rows = new ArrayList<>();
  private final List<Line> labels = new ArrayList<>();
  private final List<Line> finishes = new ArrayList<>();

  private PictureReader() {}

  public static Board read(String text) {
    List<String> lines = Text.lines(text);
    long lineCount = lines.stream().filter(line -> !line.isEmpty()).count();
    Limits.checkAtMost("the number of lines that are not blank", lineCount, MAX_LINES);
    PictureReader reader = new PictureReader();
    for (int i = 0; i < lines.size(); i++) {
      if (!lines.get(i).isEmpty()) {
        reader.sort(new Line(i + 1, Ascii.toLowerCase(lines.get(i))));
      }
    }
    return reader.toBoard();
  }

  private void sort(Line line) {
    if (line.startsWith(Drawing.FINISH)) {
      finishes.add(line);
    } else if (line.startsWith("a")) {
      labels.add(line);
    } else {
      rows.add(line);
    }
  }

  private Board toBoard() {
    Limits.checkAtMost("the number of rows", rows.size(), Layout.MAX_HOLES);
    Sketch sketch = new Sketch();
    for (int row = 0; row < rows.size(); row++) {
      readRow(row, sketch);
    }
    Board board = sketch.toBoard();
    checkLabels(board.layout());
    return finishes.isEmpty() ? board : withFinish(board);
  }

  private void readRow(int row, Sketch sketch) {
    Line line = rows.get(row);
    for (int index = skipRowNumber(row); index < line.text().length(); index++) {
      char symbol = line.text().charAt(index);
      if (symbol == Drawing.PEG || symbol == Drawing.EMPTY) {
        sketch.add(index, row, symbol == Drawing.PEG, line.number());
      } else if (symbol != Drawing.NO_HOLE && !Text.isSpace(symbol)) {
        throw line.error(
            index, "expected o for a peg or . for an empty hole, found " + Text.quote(symbol));
      }
    }
    // A tab's width is unknown, so it is harmless only where it moves all rows alike.
    String upToLastTab = line.text().substring(0, line.text().lastIndexOf('\t') + 1);
    if (!rows.stream().allMatch(other -> other.text().startsWith(upToLastTab))) {
      throw line.error(
          upToLastTab.length() - 1, "a tab leaves the columns unclear: line them up with spaces");
    }
  }

  /** Returns where a row's holes may begin. Only its own number may stand before them. */
  private int skipRowNumber(int row) {
    Line line = rows.get(row);
    String first = line.firstWord();
    if (!DIGIT.matchesAllOf(first)) {
      return 0;
    }
    if (!first.equals(String.valueOf(row + 1))) {
      throw line.error(
          line.indent(), "expected row number " + (row + 1) + ", found " + Text.quote(first));
    }
    return line.indent() + first.length();
  }

  private void checkLabels(Layout layout) {
    List<String> expected = Drawing.columnLabels(layout);
    for (Line line : labels) {
      String letters = SPACE.removeFrom(line.text());
      if (expected.stream().noneMatch(label -> SPACE.removeFrom(label).equals(letters))) {
        throw line.error(
            line.indent(),
            "expected the letters of the picture's columns, " + Text.quote(expected.get(0))
                + ", found " + Text.quote(Text.trim(line.text())));
      }
    }
  }

  private Board withFinish(Board board) {
    Line line = finishes.get(finishes.size() - 1);
    if (finishes.size() > 1) {
      throw line.error(line.indent(), "the finish is given twice");
    }
    int nameStart = line.indent() + Drawing.FINISH.length();
    try {
      return board.withGoalNamed(Text.trim(line.text().substring(nameStart)));
    } catch (IllegalArgumentException e) {
      throw line.error(nameStart, String.valueOf(e.getMessage()));
    }
  }
}
