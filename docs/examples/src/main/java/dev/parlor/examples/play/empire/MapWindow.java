package dev.parlor.examples.play.empire;

import com.google.common.base.Strings;
import dev.parlor.empire.EmpireView;
import dev.parlor.empire.Square;
import java.util.ArrayList;
import java.util.List;

/** A rectangle of the map, which draws itself as text under a ruler, with numbered rows. */
record MapWindow(int top, int left, int rows, int columns) {
  /** The width of the row numbers. */
  static final int MARGIN = 3;

  private static final int SECTOR_ROWS = 20;
  private static final int SECTOR_COLUMNS = 70;
  private static final int SECTORS_DOWN = 5;

  /** The squares that must show on each side of the one in focus. */
  private static final int CLEARANCE = 2;

  /**
   * Returns a sector. On the standard map they are the manual's, and on others they are spread
   * evenly, so that together they always cover it.
   */
  static MapWindow sector(EmpireView view, int sector) {
    int rows = Math.min(SECTOR_ROWS, view.rowCount());
    int columns = Math.min(SECTOR_COLUMNS, view.columnCount());
    return new MapWindow(
        sector % SECTORS_DOWN * (view.rowCount() - rows) / (SECTORS_DOWN - 1),
        sector / SECTORS_DOWN * (view.columnCount() - columns),
        rows,
        columns);
  }

  Square center() {
    return Square.of(top + rows / 2, left + columns / 2);
  }

  /** Returns this window, moved as far as needed to show a square and its surroundings. */
  MapWindow showing(Square square, EmpireView view) {
    return new MapWindow(
        scroll(top, rows, square.row(), view.rowCount()),
        scroll(left, columns, square.column(), view.columnCount()),
        rows,
        columns);
  }

  private static int scroll(int start, int length, int focus, int mapLength) {
    return focus >= start + CLEARANCE && focus < start + length - CLEARANCE
        ? start
        : Math.max(0, Math.min(focus - length / 2, mapLength - length));
  }

  /** Returns the ruler and the rows. With colors, the square in focus is in reverse video. */
  List<String> lines(EmpireView view, boolean hasColors, Square focus) {
    StringBuilder ruler = new StringBuilder();
    for (int column = (left + 9) / 10 * 10; column < left + columns; column += 10) {
      ruler.append(" ".repeat(MARGIN + column - left - ruler.length())).append(twoDigits(column));
    }
    List<String> lines = new ArrayList<>(List.of(ruler.toString()));
    List<String> symbols =
        view.picture(Square.of(top, left), rows, columns).lines().toList();
    for (int row = 0; row < rows; row++) {
      int focusAt = focus.row() == top + row ? focus.column() - left : -1;
      lines.add(twoDigits(top + row) + " "
          + (hasColors ? colored(symbols.get(row), focusAt) : symbols.get(row).stripTrailing()));
    }
    return lines;
  }

  private static String twoDigits(int number) {
    return Strings.padStart(Integer.toString(number), 2, '0');
  }

  private static String colored(String symbols, int focusAt) {
    StringBuilder line = new StringBuilder();
    String style = "";
    for (int index = 0; index < symbols.length(); index++) {
      String next = ansiStyle(symbols.charAt(index)) + (index == focusAt ? ";7" : "");
      line.append(next.equals(style) ? "" : "\033[" + next + "m").append(symbols.charAt(index));
      style = next;
    }
    return line + "\033[0m";
  }

  /** The sea is blue, the land green, the enemy red, and what is the player's is bold. */
  private static String ansiStyle(char symbol) {
    return switch (symbol) {
      case '.' -> "0;34";
      case '+' -> "0;32";
      case ' ', '*' -> "0";
      default -> symbol == 'X' || Character.isDigit(symbol) ? "0;1;31" : "0;1";
    };
  }
}
