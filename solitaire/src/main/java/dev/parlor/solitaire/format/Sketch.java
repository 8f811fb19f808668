package dev.parlor.solitaire.format;

import static dev.parlor.solitaire.rules.Drawing.CELL;
import static dev.parlor.solitaire.rules.Drawing.HOLE;
import static dev.parlor.solitaire.rules.Drawing.NO_HOLE;
import static dev.parlor.solitaire.rules.Drawing.PEG;

import com.google.common.base.CharMatcher;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Limits;
import dev.parlor.solitaire.Hole;
import dev.parlor.solitaire.rules.Board;
import dev.parlor.solitaire.rules.Grid;
import dev.parlor.solitaire.rules.Layout;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Tells which layout a picture's rows draw. A cell is a hole or a {@code #}. Columns are one
 * character apart if any hole touches another cell, and otherwise two. The well-known boards are
 * also recognized with a {@code #} in place of each space.
 */
final class Sketch {
  /** One unspaced line this long is taken for a whole board in reading order, not for a row. */
  private static final int SHORTEST_LISTING = Layout.TRIANGLE.holeCount();

  /** With more gaps than this for each pair of touching holes, a picture was meant to be spaced. */
  private static final int MOST_GAPS_PER_PAIR = 3;

  /** A row of nothing but cells and spaces, and the line of the text that it is on. */
  record Row(int line, String text) {}

  /** A place in the picture: an index within a row. */
  private record Mark(int index, int row) {}

  private final List<Row> rows;
  private final List<Mark> holes;
  private final List<Mark> touching;

  // The first index and row that have a hole.
  private final int left;
  private final int top;

  /** How many characters apart the columns are. */
  private final int pitch;

  Sketch(List<Row> rows) {
    this.rows = rows;
    int holeCount = rows.stream().mapToInt(row -> HOLE.countIn(row.text())).sum();
    Limits.checkAtMost("the number of holes", holeCount, Layout.MAX_HOLES);
    if (holeCount == 0) {
      throw FormatException.of("the picture has no holes: draw o for a peg and . for an empty one");
    }
    holes = marks(HOLE).toList();
    touching = holes.stream()
        .filter(hole -> isBeside(hole, -1, CELL) || isBeside(hole, 1, CharMatcher.is(NO_HOLE)))
        .toList();
    left = holes.stream().mapToInt(Mark::index).min().orElseThrow();
    top = holes.get(0).row();
    pitch = touching.isEmpty() || spacedBoard().isPresent() ? 2 : 1;
  }

  Board toBoard() {
    long pegs = IntStream.range(0, holes.size())
        .filter(i -> symbolAt(holes.get(i)) == PEG)
        .mapToLong(i -> 1L << i)
        .sum();
    return Board.of(layout(), pegs);
  }

  /** Returns whether a {@code #} lies above all the holes, or to the left of them all. */
  boolean hasBorder() {
    return top > 0 || marks(CELL).anyMatch(cell -> cell.index() < left);
  }

  /** Returns how many columns are drawn, counting those on the right that have only {@code #}. */
  int drawnColumnCount() {
    return (marks(CELL).mapToInt(Mark::index).max().orElseThrow() - left) / pitch + 1;
  }

  private Layout layout() {
    if (isListing()) {
      return listedLayout();
    }
    Optional<Layout> known = spacedBoard();
    if (known.isPresent()) {
      return known.get();
    }
    checkSpacing();
    Layout layout = squareLayout();
    checkIsNoSlip(layout);
    return layout;
  }

  private boolean isListing() {
    return rows.size() == 1
        && holes.size() >= SHORTEST_LISTING
        && rows.get(0).text().indexOf(NO_HOLE) < 0
        && !touching.isEmpty();
  }

  private Layout listedLayout() {
    if (holes.size() != Layout.ENGLISH.holeCount()) {
      throw error(
          holes.get(0),
          "an English board on one line has 33 characters, not " + holes.size()
              + "; to draw one long row, put spaces between its holes");
    }
    return Layout.ENGLISH;
  }

  /**
   * Returns the well-known board whose holes these are, if its columns are two characters apart.
   */
  private Optional<Layout> spacedBoard() {
    return Stream.of(Layout.ENGLISH, Layout.FRENCH, Layout.TRIANGLE)
        .filter(known -> holes.equals(
            known.holes().stream().map(hole -> spacedMark(known, hole)).toList()))
        .findFirst();
  }

  private Mark spacedMark(Layout layout, Hole hole) {
    int indent = layout.grid() == Grid.SQUARE ? 0 : layout.rowCount() - hole.row();
    return new Mark(left + indent + 2 * (hole.column() - 1), top + hole.row() - 1);
  }

  private void checkSpacing() {
    long pairs = holes.stream().filter(hole -> isBeside(hole, -1, HOLE)).count();
    long gaps = marks(CELL)
        .filter(cell -> !isBeside(cell, -1, CELL) && isBeside(cell, -2, CELL))
        .count();
    if (!touching.isEmpty() && gaps > MOST_GAPS_PER_PAIR * pairs) {
      throw error(touching.get(0), "this hole lacks the space beside it that others have");
    }
    for (Mark hole : holes) {
      if ((hole.index() - holes.get(0).index()) % pitch != 0) {
        throw error(
            hole,
            "this hole stands between two columns; only the 15-hole triangle has staggered rows");
      }
    }
  }

  private Layout squareLayout() {
    int right = holes.stream().mapToInt(Mark::index).max().orElseThrow();
    Limits.checkAtMost("the number of columns", (right - left) / pitch + 1, Layout.MAX_HOLES);
    return Layout.square(holes.stream()
        .map(hole -> new Hole((hole.index() - left) / pitch + 1, hole.row() - top + 1))
        .toList());
  }

  /** Refuses a well-known board whose spaces went astray, which would be another game. */
  private void checkIsNoSlip(Layout layout) {
    Optional<Layout> meant = layout.lookalike();
    if (meant.isPresent() && !marksEveryCell(layout)) {
      throw error(
          holes.get(0),
          "these rows have the holes of " + meant.get() + ", but not its shape: center each row,"
              + " the first too, with holes at most one space apart; for another layout, whose"
              + " jumps follow rows and columns only, fill every gap and corner with #");
    }
  }

  private boolean marksEveryCell(Layout layout) {
    return IntStream.range(0, layout.rowCount())
        .allMatch(down -> IntStream.range(0, layout.columnCount())
            .allMatch(across -> isBeside(new Mark(left, top + down), across * pitch, CELL)));
  }

  /** Returns the places of some symbols, in reading order. */
  private Stream<Mark> marks(CharMatcher symbols) {
    return IntStream.range(0, rows.size())
        .boxed()
        .flatMap(row -> IntStream.range(0, rows.get(row).text().length())
            .mapToObj(index -> new Mark(index, row)))
        .filter(mark -> symbols.matches(symbolAt(mark)));
  }

  /** Returns whether one of some symbols stands an offset to the right of a place. */
  private boolean isBeside(Mark mark, int offset, CharMatcher symbols) {
    return symbols.matches(symbolAt(new Mark(mark.index() + offset, mark.row())));
  }

  private char symbolAt(Mark mark) {
    String text = rows.get(mark.row()).text();
    return mark.index() >= 0 && mark.index() < text.length() ? text.charAt(mark.index()) : ' ';
  }

  private FormatException error(Mark mark, String reason) {
    return FormatException.at(rows.get(mark.row()).line(), mark.index() + 1, reason);
  }
}
