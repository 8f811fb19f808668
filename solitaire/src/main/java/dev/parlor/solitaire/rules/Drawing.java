package dev.parlor.solitaire.rules;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import dev.parlor.solitaire.Hole;
import java.util.ArrayList;
import java.util.List;

/** Draws boards as text, with a space between columns so that they look square. */
public final class Drawing {
  public static final char PEG = 'o';
  public static final char EMPTY = '.';
  public static final char NO_HOLE = '#';
  public static final String FINISH = "finish";
  public static final String ANYWHERE = "anywhere";

  public static final CharMatcher HOLE = CharMatcher.is(PEG).or(CharMatcher.is(EMPTY));
  public static final CharMatcher CELL = HOLE.or(CharMatcher.is(NO_HOLE));

  private Drawing() {}

  /** Returns rows of equal length, with one character for each column. */
  public static List<String> cells(Layout layout, long pegs) {
    List<String> rows = new ArrayList<>();
    for (int row = 1; row <= layout.rowCount(); row++) {
      StringBuilder cells = new StringBuilder();
      for (int column = 1; column <= layout.columnCount(); column++) {
        cells.append(symbol(layout.bitAt(column, row), pegs, NO_HOLE));
      }
      rows.add(cells.toString());
    }
    return rows;
  }

  private static char symbol(long hole, long pegs, char noHole) {
    if (hole == 0) {
      return noHole;
    }
    return (pegs & hole) == 0 ? EMPTY : PEG;
  }

  static String picture(Layout layout, long pegs, boolean labeled) {
    int digits = String.valueOf(layout.rowCount()).length();
    StringBuilder picture = new StringBuilder();
    for (int row = 1; row <= layout.rowCount(); row++) {
      if (labeled) {
        picture.append(Strings.padStart(String.valueOf(row), digits, ' ')).append("  ");
      }
      picture.append(row(layout, pegs, row)).append('\n');
    }
    if (labeled) {
      // The triangle's columns slant down to the left, and their letters continue them.
      String margin = " ".repeat(digits + (layout.grid() == Grid.SQUARE ? 2 : 1));
      columnLabels(layout.columnCount())
          .forEach(line -> picture.append(margin).append(line).append('\n'));
    }
    return picture.toString();
  }

  private static String row(Layout layout, long pegs, int row) {
    int indent = layout.grid() == Grid.SQUARE ? 0 : layout.rowCount() - row;
    // Drawn with spaces, a lookalike would be refused in reading as a slip.
    char noHole = layout.lookalike().isPresent() ? NO_HOLE : ' ';
    StringBuilder line = new StringBuilder(" ".repeat(indent));
    for (int column = 1; column <= layout.columnCount(); column++) {
      line.append(symbol(layout.bitAt(column, row), pegs, noHole)).append(' ');
    }
    // Blank lines are skipped in reading, so a row without holes needs a mark.
    String drawn = line.toString().stripTrailing();
    return drawn.isEmpty() ? String.valueOf(NO_HOLE) : drawn;
  }

  /** Returns the letters under the columns: one line, or two if names read downward. */
  public static List<String> columnLabels(int columnCount) {
    List<String> lines = new ArrayList<>();
    for (int letter = 0; letter < columnName(columnCount).length(); letter++) {
      StringBuilder line = new StringBuilder();
      for (int column = 1; column <= columnCount; column++) {
        line.append((columnName(column) + " ").charAt(letter)).append(' ');
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }

  private static String columnName(int column) {
    return new Hole(column, 1).toString().replace("1", "");
  }
}
