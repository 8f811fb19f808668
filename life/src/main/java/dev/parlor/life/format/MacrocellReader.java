package dev.parlor.life.format;

import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.Text;
import dev.parlor.life.format.Input.Line;
import dev.parlor.life.tree.Branch;
import dev.parlor.life.tree.Leaf;
import dev.parlor.life.tree.Node;
import dev.parlor.life.tree.Quadtree;
import dev.parlor.life.tree.Translation;
import dev.parlor.life.tree.TreeBuilder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads Golly's macrocell format: a quadtree with one line for each distinct node, children first.
 * Its squares of 64 cells a side become our leaves, so the file's sharing is kept.
 */
final class MacrocellReader {
  static final String SIGNATURE = "[M2]";
  /** The file's own leaves are pictures of 8 by 8 cells. */
  static final int PICTURE_LEVEL = 3;

  static final int PICTURE_SIZE = 1 << PICTURE_LEVEL;

  private static final int BYTES_PER_LINE = 56;

  /** The square that one line describes. */
  private sealed interface Square {
    int level();
  }

  /** A square that is smaller than a leaf. */
  @SuppressWarnings("ArrayRecordComponent") // Private, and never compared or changed.
  private record Patch(int level, long[] rows) implements Square {}

  private record Whole(int level, Node node) implements Square {}

  private final Input in;
  private final long budget;
  private final List<Square> squares = new ArrayList<>();
  private long spent;

  private MacrocellReader(Draft draft) {
    this.in = draft.in;
    this.budget = draft.cellBudget;
  }

  static PatternFile read(Draft draft) throws IOException {
    Line first = draft.in.restOfLine();
    if (!first.text().regionMatches(true, 0, SIGNATURE, 0, SIGNATURE.length())) {
      throw first.error("expected " + SIGNATURE + ", found " + Text.quote(first.text()));
    }
    MacrocellReader reader = new MacrocellReader(draft);
    for (int next = draft.in.skipBlanks(); next != Input.END; next = draft.in.skipBlanks()) {
      if (next == '#') {
        HashLines.MACROCELL.read(draft);
      } else {
        reader.squares.add(Input.isDigit(next) ? reader.readNode() : reader.readPicture());
        draft.in.endLine();
      }
    }
    return draft.finish(reader.cells());
  }

  private Square readPicture() throws IOException {
    long[] rows = newRows(PICTURE_LEVEL);
    int x = 0;
    int y = 0;
    for (int next = in.peek(); next == '.' || next == '*' || next == '$'; next = in.peek()) {
      if (next == '$') {
        x = 0;
        y++;
      } else if (x >= PICTURE_SIZE || y >= PICTURE_SIZE) {
        throw in.error("a leaf has only 8 rows of 8 cells");
      } else {
        rows[y] |= (next == '*' ? 1L : 0L) << x++;
      }
      in.skip();
    }
    if (x == 0 && y == 0) {
      throw in.expected("a leaf of . * $ or a node as level nw ne sw se");
    }
    return new Patch(PICTURE_LEVEL, rows);
  }

  private Square readNode() throws IOException {
    long given = in.readNumber("the level");
    if (given <= PICTURE_LEVEL) {
      throw in.error("a node of level " + given
          + " belongs to a rule with more than two states, which is not supported");
    }
    Limits.checkAtMost("the level of a macrocell node", given, Node.MAX_LEVEL);
    int level = (int) given;
    if (level > Leaf.LEVEL) {
      spend(BYTES_PER_LINE + Branch.BYTES);
      return new Whole(
          level, Branch.of(readWhole(level), readWhole(level), readWhole(level), readWhole(level)));
    }
    long[] rows = newRows(level);
    int half = rows.length / 2;
    for (int quadrant = 0; quadrant < Branch.QUADRANTS; quadrant++) {
      int child = readChild(level);
      if (child > 0 && squares.get(child - 1) instanceof Patch patch) {
        for (int y = 0; y < half; y++) {
          rows[(quadrant >> 1) * half + y] |= patch.rows[y] << ((quadrant & 1) * half);
        }
      }
    }
    return level == Leaf.LEVEL ? new Whole(level, Leaf.of(rows)) : new Patch(level, rows);
  }

  private Node readWhole(int parentLevel) throws IOException {
    int child = readChild(parentLevel);
    return child == 0 ? Node.empty(parentLevel - 1) : ((Whole) squares.get(child - 1)).node;
  }

  /** Reads the number of an earlier node of the right level, or 0 for an empty one. */
  private int readChild(int parentLevel) throws IOException {
    long child = in.readNumber("the number of a node");
    if (child < 0 || child > squares.size()) {
      throw in.error("node " + (squares.size() + 1) + " refers to node " + child
          + ", which does not come before it");
    }
    int level = child == 0 ? parentLevel - 1 : squares.get((int) child - 1).level();
    if (level != parentLevel - 1) {
      throw in.error("a node of level " + parentLevel + " cannot hold node " + child
          + ", which is of level " + level);
    }
    return (int) child;
  }

  private long[] newRows(int level) {
    spend(BYTES_PER_LINE + (level == Leaf.LEVEL ? Leaf.BYTES : Long.BYTES << level));
    return new long[1 << level];
  }

  private void spend(long bytes) {
    spent += bytes;
    Limits.checkMemory(Draft.WORK, spent, budget);
  }

  /** The last line is the root, whose south-east quadrant starts at (0, 1): a row below ours. */
  private Quadtree cells() {
    if (squares.isEmpty()) {
      return Quadtree.EMPTY;
    }
    Square root = squares.get(squares.size() - 1);
    squares.clear();
    if (root instanceof Whole whole && whole.node instanceof Branch branch) {
      return Quadtree.of(Translation.oneRowDown(branch, Draft.WORK, spent, budget));
    }
    long[] rows =
        root instanceof Patch patch ? patch.rows : ((Leaf) ((Whole) root).node).copyOfRows();
    TreeBuilder builder = new TreeBuilder(Draft.WORK, budget);
    builder.addRows(-rows.length / 2, 1 - rows.length / 2, rows, 0, rows.length);
    return builder.build();
  }
}
