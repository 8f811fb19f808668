package dev.parlor.dots.format;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.Text;
import dev.parlor.dots.board.Grid;
import dev.parlor.dots.rules.Sheet;
import dev.parlor.dots.rules.SheetCheck;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Reads a picture, as we draw it or as a person types it. The dots set the scale, so boxes may be
 * of any width and height. Digits are only labels, and are passed over.
 */
public final class PictureReader {
  private static final CharMatcher DOT = CharMatcher.anyOf("*+\u2022\u00b7");
  private static final CharMatcher DASH = CharMatcher.anyOf("-_.=\u2013\u2014\u2500");
  private static final CharMatcher BAR = CharMatcher.anyOf("|:!.\u2502");
  private static final CharMatcher ARROW = CharMatcher.anyOf("<>");
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
  private static final CharMatcher LETTER = CharMatcher.inRange('A', 'Z');
  private static final int TAB_WIDTH = 8;
  private static final int MAX_ROW_LENGTH = 4096;

  /** In boxes this wide, a bar one place off can still belong to only one dot. */
  private static final int LENIENT_WIDTH = 4;

  /** A character of the text. {@code x} is where it appears, with tabs widened. */
  private record Mark(char symbol, int line, int column, int x) {
    FormatException error(String reason) {
      return FormatException.at(line, column, reason);
    }
  }

  private final List<List<Mark>> dotRows = new ArrayList<>();
  private final Caption caption = new Caption();
  private final BitSet drawn = new BitSet();
  private final Map<Integer, Mark> initials = new TreeMap<>();
  private final List<String> lines;
  private final Grid grid;
  private int lastLine = Sheet.NONE;

  private PictureReader(String text) {
    lines = Text.lines(text);
    for (int index = 0; index < lines.size(); index++) {
      String trimmed = Text.trim(lines.get(index));
      if (!trimmed.isEmpty() && DOT.matches(trimmed.charAt(0))) {
        addDotRow(
            marksOf(index).stream().filter(mark -> DOT.matches(mark.symbol())).toList());
      }
    }
    if (dotRows.size() < 2 || dotRows.get(0).size() < 2) {
      throw FormatException.of("a picture needs at least two rows of two dots, drawn as * or +");
    }
    grid = new Grid(dotRows.size() - 1, dotRows.get(0).size() - 1);
  }

  public static Sheet read(String text) {
    PictureReader reader = new PictureReader(text);
    reader.readLines();
    return reader.toSheet();
  }

  private void addDotRow(List<Mark> dots) {
    if (!dotRows.isEmpty() && dots.size() != dotRows.get(0).size()) {
      throw dots.get(0)
          .error("this row has " + dots.size() + " dots, but the first has "
              + dotRows.get(0).size());
    }
    Limits.checkAtMost("the row count", dotRows.size(), Grid.MAX_SIZE);
    dotRows.add(dots);
  }

  private List<Mark> marksOf(int index) {
    List<Mark> marks = new ArrayList<>();
    String text = lines.get(index);
    Limits.checkAtMost("the length of line " + (index + 1), text.length(), MAX_ROW_LENGTH);
    for (int i = 0, x = 0; i < text.length(); i++) {
      char symbol = text.charAt(i);
      if (!Text.isSpace(symbol)) {
        marks.add(new Mark(Ascii.toUpperCase(symbol), index + 1, i + 1, x));
      }
      x += symbol == '\t' ? TAB_WIDTH - x % TAB_WIDTH : 1;
    }
    return marks;
  }

  private void readLines() {
    int dotRowsRead = 0;
    for (int index = 0; index < lines.size(); index++) {
      if (dotRowsRead < dotRows.size() && dotRows.get(dotRowsRead).get(0).line() == index + 1) {
        readDotRow(dotRowsRead++, marksOf(index));
      } else if (dotRowsRead > 0 && dotRowsRead < dotRows.size()) {
        readBoxRow(dotRowsRead - 1, marksOf(index));
      } else {
        caption.read(lines.get(index), index + 1);
      }
    }
  }

  private void readDotRow(int row, List<Mark> marks) {
    int column = -1;
    boolean numbered = false;
    for (int i = 0; i < marks.size(); i++) {
      Mark mark = marks.get(i);
      if (DOT.matches(mark.symbol())) {
        column++;
        numbered = false;
        continue;
      }
      if (column == grid.columns()) {
        throw mark.error(Text.quote(mark.symbol()) + " lies beyond the last dot");
      }
      int line = grid.horizontal(row, column);
      if (DASH.matches(mark.symbol())) {
        drawn.set(line);
      } else if (ARROW.matches(mark.symbol())) {
        checkWithinLine(marks, i);
        markLast(line, mark);
      } else if (DIGIT.matches(mark.symbol())) {
        numbered = true;
      } else {
        throw mark.error("expected dashes, a number or nothing between dots, found "
            + Text.quote(mark.symbol()));
      }
      if (numbered && drawn.get(line)) {
        throw mark.error("line " + (line + 1) + " is both drawn and numbered as free");
      }
    }
  }

  /** An arrow among spaces may point at the next line, so it does not draw the one it is on. */
  private static void checkWithinLine(List<Mark> marks, int arrow) {
    int left = arrow - 1;
    while (!DOT.matches(marks.get(left).symbol())) {
      left--;
    }
    int right = arrow + 1;
    while (!DOT.matches(marks.get(right).symbol())) {
      right++;
    }
    boolean unbroken = marks.get(right).x() - marks.get(left).x() == right - left;
    boolean pointsAtDash = marks.get(arrow).symbol() == '<'
        ? hasDash(marks, left, arrow)
        : hasDash(marks, arrow, right);
    if (!unbroken && !pointsAtDash) {
      throw marks
          .get(arrow)
          .error("this arrow must lie within the line that it marks, as in --<--");
    }
  }

  private static boolean hasDash(List<Mark> marks, int from, int to) {
    return marks.subList(from, to).stream().anyMatch(mark -> DASH.matches(mark.symbol()));
  }

  private void readBoxRow(int row, List<Mark> marks) {
    for (int i = 0; i < marks.size(); i++) {
      Mark mark = marks.get(i);
      if (BAR.matches(mark.symbol())) {
        drawn.set(verticalAt(row, mark));
      } else if (ARROW.matches(mark.symbol())) {
        markLast(verticalAt(row, barPointedAt(row, marks, i)), mark);
      } else if (LETTER.matches(mark.symbol())) {
        if (initials.put(boxAt(row, mark), mark) != null) {
          throw mark.error("this box already has an initial");
        }
      } else if (!DIGIT.matches(mark.symbol())) {
        throw mark.error("expected |, an initial or a number, found " + Text.quote(mark.symbol()));
      }
    }
  }

  private Mark barPointedAt(int row, List<Mark> marks, int index) {
    Mark arrow = marks.get(index);
    int target = arrow.symbol() == '<' ? index - 1 : index + 1;
    if (target < 0
        || target == marks.size()
        || !BAR.matches(marks.get(target).symbol())
        || Math.abs(marks.get(target).x() - arrow.x()) > 1 + slackOf(dotRows.get(row))) {
      throw arrow.error("this arrow points at no line next to it");
    }
    return marks.get(target);
  }

  private int verticalAt(int row, Mark bar) {
    int column = columnAt(dotRows.get(row), bar);
    if (column < 0 || column != columnAt(dotRows.get(row + 1), bar)) {
      throw bar.error("this " + Text.quote(bar.symbol()) + " is not in line with the dots above and"
          + " below it");
    }
    return grid.vertical(row, column);
  }

  private static int columnAt(List<Mark> dots, Mark bar) {
    int slack = slackOf(dots);
    return IntStream.range(0, dots.size())
        .filter(i -> Math.abs(dots.get(i).x() - bar.x()) <= slack)
        .findFirst()
        .orElse(-1);
  }

  /** Returns how many places a bar or its arrow may be off, in a row with these dots. */
  private static int slackOf(List<Mark> dots) {
    boolean lenient = IntStream.range(1, dots.size())
        .allMatch(i -> dots.get(i).x() - dots.get(i - 1).x() >= LENIENT_WIDTH);
    return lenient ? 1 : 0;
  }

  private int boxAt(int row, Mark initial) {
    List<Mark> dots = dotRows.get(row);
    for (int column = 0; column < grid.columns(); column++) {
      if (dots.get(column).x() < initial.x()
          && initial.x() < dots.get(column + 1).x()) {
        return grid.box(row, column);
      }
    }
    throw initial.error(Text.quote(initial.symbol()) + " is not inside a box; a bar is drawn as |");
  }

  private void markLast(int line, Mark arrow) {
    if (lastLine != Sheet.NONE && lastLine != line) {
      throw arrow.error("an arrow already marks line " + (lastLine + 1) + " as the last move");
    }
    lastLine = line;
    drawn.set(line);
  }

  private Sheet toSheet() {
    String players = caption.initials(initials.values().stream()
        .map(mark -> String.valueOf(mark.symbol()))
        .collect(Collectors.joining()));
    List<BitSet> boxes = List.of(new BitSet(), new BitSet());
    for (int box = 0; box < grid.boxCount(); box++) {
      int owner = ownerOf(box, players);
      if (owner != Sheet.NONE) {
        boxes.get(owner).set(box);
      }
    }
    Sheet sheet =
        new Sheet(grid, drawn, boxes.get(0), boxes.get(1), caption.mover(players), 1, lastLine);
    caption.checkAgainst(sheet);
    try {
      int turn = caption.turn().orElseGet(() -> SheetCheck.earliestTurn(sheet));
      return SheetCheck.validated(sheet.withTurn(turn));
    } catch (IllegalArgumentException e) {
      String assumed = caption.namesMover() || sheet.isOver()
          ? ""
          : " (" + players.charAt(0) + " is to move unless a caption says \"" + players.charAt(1)
              + " to move\")";
      throw FormatException.of(e.getMessage() + assumed);
    }
  }

  private int ownerOf(int box, String players) {
    Mark initial = initials.get(box);
    boolean closed = Sheet.isClosed(grid, drawn, box);
    if (initial == null) {
      if (closed) {
        Mark corner = dotRows.get(box / grid.columns()).get(box % grid.columns());
        throw corner.error("the box below and right of this dot is closed, but has no initial");
      }
      return Sheet.NONE;
    }
    if (!closed) {
      throw initial.error("the box marked " + initial.symbol() + " lacks a side");
    }
    int owner = players.indexOf(initial.symbol());
    if (owner < 0) {
      throw initial.error(
          "a box is marked " + initial.symbol() + ", but " + Caption.describe(players));
    }
    return owner;
  }
}
