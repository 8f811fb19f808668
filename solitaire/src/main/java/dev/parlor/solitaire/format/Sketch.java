package dev.parlor.solitaire.format;

import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Limits;
import dev.parlor.solitaire.Hole;
import dev.parlor.solitaire.rules.Board;
import dev.parlor.solitaire.rules.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Collects where a picture's holes stand in its text, and tells which layout they draw. */
final class Sketch {
  /** One unspaced line this long is taken for a whole board in reading order, not for a row. */
  private static final int SHORTEST_LISTING = Layout.TRIANGLE.holeCount();

  /** With more gaps than this for each pair of touching holes, a picture was meant to be spaced. */
  private static final int MOST_GAPS_PER_PAIR = 3;

  /** A hole, at an index within a row of the picture that is on a line of the text. */
  private record Mark(int index, int row, int line) {
    FormatException error(String reason) {
      return FormatException.at(line, index + 1, reason);
    }
  }

  private final List<Mark> marks = new ArrayList<>();
  private long pegs;
  private int holeCount;

  /** Adds the next hole in reading order. */
  void add(int index, int row, boolean hasPeg, int line) {
    if (holeCount++ < Layout.MAX_HOLES) {
      pegs |= hasPeg ? 1L << marks.size() : 0;
      marks.add(new Mark(index, row, line));
    }
  }

  Board toBoard() {
    Limits.checkAtMost("the number of holes", holeCount, Layout.MAX_HOLES);
    if (marks.isEmpty()) {
      throw FormatException.of("the picture has no holes: draw o for a peg and . for an empty one");
    }
    return Board.of(layout(), pegs);
  }

  private Layout layout() {
    List<Mark> sideBySide = marksAfterPrevious(1);
    if (sideBySide.size() == holeCount - 1 && holeCount >= SHORTEST_LISTING) {
      return listedLayout();
    }
    if (!sideBySide.isEmpty()) {
      if (marksAfterPrevious(2).size() > MOST_GAPS_PER_PAIR * sideBySide.size()) {
        throw sideBySide.get(0).error("this hole lacks the space before it that most others have");
      }
      return squareLayout(1);
    }
    if (isTriangle()) {
      return Layout.TRIANGLE;
    }
    for (Mark mark : marks) {
      if ((mark.index() - marks.get(0).index()) % 2 != 0) {
        throw mark.error(
            "this hole stands between two columns; only the 15-hole triangle has staggered rows");
      }
    }
    return squareLayout(2);
  }

  /** Returns the holes that stand a distance after the previous one in their row. */
  private List<Mark> marksAfterPrevious(int distance) {
    return IntStream.range(1, holeCount)
        .filter(i -> marks.get(i).row() == marks.get(i - 1).row()
            && marks.get(i).index() == marks.get(i - 1).index() + distance)
        .mapToObj(marks::get)
        .toList();
  }

  private Layout listedLayout() {
    if (holeCount != Layout.ENGLISH.holeCount()) {
      throw marks
          .get(0)
          .error("an English board on one line has 33 characters, not " + holeCount
              + "; to draw one long row, put spaces between its holes");
    }
    return Layout.ENGLISH;
  }

  private boolean isTriangle() {
    List<Hole> holes = Layout.TRIANGLE.holes();
    Mark apex = marks.get(0);
    return holeCount == holes.size()
        && IntStream.range(0, holeCount).allMatch(i -> {
          int down = holes.get(i).row() - 1;
          int across = 2 * (holes.get(i).column() - 1) - down;
          return marks.get(i).row() == apex.row() + down
              && marks.get(i).index() == apex.index() + across;
        });
  }

  /** Returns the layout whose columns are {@code pitch} characters apart. */
  private Layout squareLayout(int pitch) {
    int left = marks.stream().mapToInt(Mark::index).min().orElseThrow();
    int right = marks.stream().mapToInt(Mark::index).max().orElseThrow();
    int top = marks.get(0).row();
    Limits.checkAtMost("the number of columns", (right - left) / pitch + 1, Layout.MAX_HOLES);
    return Layout.square(marks.stream()
        .map(mark -> new Hole((mark.index() - left) / pitch + 1, mark.row() - top + 1))
        .toList());
  }
}
