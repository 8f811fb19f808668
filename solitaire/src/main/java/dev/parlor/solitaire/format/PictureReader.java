package dev.parlor.solitaire.format;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.Streams;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.Text;
import dev.parlor.solitaire.rules.Board;
import dev.parlor.solitaire.rules.Drawing;
import dev.parlor.solitaire.rules.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
    int margin = IntStream.range(0, rows.size()).map(this::skipRowNumber).max().orElse(0);
    Sketch sketch = new Sketch(
        IntStream.range(0, rows.size()).mapToObj(row -> readRow(row, margin)).toList());
    Board board = sketch.toBoard();
    if (sketch.hasBorder()) {
      checkNothingIsNamed(margin > 0);
    }
    checkLabels(board.layout(), sketch);
    return finishes.isEmpty() ? board : withFinish(board);
  }

  /** Returns a row with its number blanked out. The widest number ends at {@code margin}. */
  private Sketch.Row readRow(int row, int margin) {
    Line line = rows.get(row);
    int start = skipRowNumber(row);
    String cells = " ".repeat(start) + SPACE.replaceFrom(line.text().substring(start), ' ');
    int stray = Drawing.CELL.or(SPACE).negate().indexIn(cells);
    if (stray >= 0) {
      throw line.error(
          stray,
          "expected o for a peg or . for an empty hole, found " + Text.quote(cells.charAt(stray)));
    }
    checkTabs(line);
    int first = Drawing.CELL.indexIn(cells);
    if (margin > 0 && first >= 0 && first <= margin) {
      throw line.error(
          first,
          "this row begins among the row numbers, which push other rows to the right: number every"
              + " row, and pad the numbers to one width");
    }
    return new Sketch.Row(line.number(), cells);
  }

  private void checkTabs(Line line) {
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

  /** Names count from the first row and column with a hole, but a border looks as if it counts. */
  private void checkNothingIsNamed(boolean numbered) {
    Stream<Line> naming = Streams.concat(
        rows.stream().filter(line -> numbered),
        labels.stream(),
        finishes.stream().filter(line -> !line.text().endsWith(Drawing.ANYWHERE)));
    naming.findFirst().ifPresent(line -> {
      throw line.error(
          line.indent(),
          "a border of # above or left of the holes leaves it unclear where a1 is: remove it to"
              + " use row numbers, column letters or a finishing hole");
    });
  }

  /** The letters may go on under columns that have only {@code #}. */
  private void checkLabels(Layout layout, Sketch sketch) {
    List<String> expected = new ArrayList<>(Drawing.columnLabels(layout.columnCount()));
    int drawn = sketch.drawnColumnCount();
    if (drawn > layout.columnCount() && drawn <= Layout.MAX_HOLES) {
      expected.addAll(Drawing.columnLabels(drawn));
    }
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
