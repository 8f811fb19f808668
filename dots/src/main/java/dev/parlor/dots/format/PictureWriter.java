package dev.parlor.dots.format;

import com.google.common.base.Strings;
import dev.parlor.dots.board.Grid;
import dev.parlor.dots.rules.Sheet;

/**
 * Draws a sheet in ASCII.
 *
 * @param numbered whether free lines show their numbers
 * @param initials a letter for each player, in seat order
 */
public record PictureWriter(boolean numbered, String initials) {
  /** The characters between two dots: enough for the largest number and a space. */
  private static final int GAP = 5;

  public String write(Sheet sheet) {
    StringBuilder picture = new StringBuilder();
    for (int row = 0; row <= sheet.grid().rows(); row++) {
      picture.append(dotRow(sheet, row)).append('\n');
      if (row < sheet.grid().rows()) {
        picture.append(boxRow(sheet, row).stripTrailing()).append('\n');
      }
    }
    return picture.append(Caption.write(sheet, initials)).append('\n').toString();
  }

  private String dotRow(Sheet sheet, int row) {
    StringBuilder text = new StringBuilder("*");
    for (int column = 0; column < sheet.grid().columns(); column++) {
      int line = sheet.grid().horizontal(row, column);
      if (sheet.drawn().get(line)) {
        text.append(line == sheet.lastLine() ? "--<--" : "-----");
      } else {
        String label = label(line);
        text.append(Strings.padEnd(" ".repeat((GAP + 1 - label.length()) / 2) + label, GAP, ' '));
      }
      text.append('*');
    }
    return text.toString();
  }

  private String boxRow(Sheet sheet, int row) {
    Grid grid = sheet.grid();
    StringBuilder text = new StringBuilder();
    for (int column = 0; column <= grid.columns(); column++) {
      int line = grid.vertical(row, column);
      String cell = sheet.drawn().get(line) ? (line == sheet.lastLine() ? "|<" : "|") : label(line);
      int owner = column < grid.columns() ? sheet.owner(grid.box(row, column)) : Sheet.NONE;
      if (owner != Sheet.NONE) {
        cell = Strings.padEnd(cell, 1 + GAP / 2, ' ') + initials.charAt(owner);
      }
      text.append(Strings.padEnd(cell, 1 + GAP, ' '));
    }
    return text.toString();
  }

  private String label(int line) {
    return numbered ? Integer.toString(line + 1) : "";
  }
}
