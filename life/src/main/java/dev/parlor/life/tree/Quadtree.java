package dev.parlor.life.tree;

import com.google.common.collect.Sets;
import dev.parlor.core.LimitExceededException;
import dev.parlor.life.Cell;
import dev.parlor.life.Region;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of cells, held as a quadtree. The root is centered on the origin, so its
 * south-east quadrant starts at (0, 0). It is the smallest such branch that holds all the cells, so
 * equal sets have roots of the same level.
 */
public final class Quadtree implements BitPlanes {
  public static final int MIN_ROOT_LEVEL = Leaf.LEVEL + 1;
  public static final Quadtree EMPTY = new Quadtree(Branch.emptyBranch(MIN_ROOT_LEVEL));

  /** Receives a leaf and the place of its top-left cell. */
  @FunctionalInterface
  public interface LeafVisitor {
    void visit(Leaf leaf, long left, long top);
  }

  private final Branch root;

  /** Takes a root that is already as small as it can be. */
  Quadtree(Branch root) {
    this.root = root;
  }

  /**
   * Returns the cells of a branch that is centered on the origin. It refuses a cell past the
   * coordinate limit.
   */
  public static Quadtree of(Branch centered) {
    Branch root = centered;
    while (root.nw instanceof Branch nw
        && root.ne instanceof Branch ne
        && root.sw instanceof Branch sw
        && root.se instanceof Branch se
        && holdsOnly(nw, nw.se)
        && holdsOnly(ne, ne.sw)
        && holdsOnly(sw, sw.ne)
        && holdsOnly(se, se.nw)) {
      root = Branch.of(nw.se, ne.sw, sw.ne, se.nw);
    }
    Quadtree cells = new Quadtree(root);
    if (root.level() > Node.MAX_LEVEL
        || (root.level() == Node.MAX_LEVEL && !isInRange(cells.extent()))) {
      throw outOfRange();
    }
    return cells;
  }

  private static boolean holdsOnly(Branch branch, Node quadrant) {
    return branch.count() == quadrant.count()
        && (branch.count() < Long.MAX_VALUE || branch.bigCount().equals(quadrant.bigCount()));
  }

  private static boolean isInRange(Node.Extent extent) {
    return isInRange(extent.left(), extent.top()) && isInRange(extent.right(), extent.bottom());
  }

  public static boolean isInRange(long x, long y) {
    return x >= -Region.LIMIT && x <= Region.LIMIT && y >= -Region.LIMIT && y <= Region.LIMIT;
  }

  public static void checkInRange(long x, long y) {
    if (!isInRange(x, y)) {
      throw new LimitExceededException(
          "the cell " + new Cell(x, y) + " is past the coordinate limit of 2^61");
    }
  }

  public static LimitExceededException outOfRange() {
    return new LimitExceededException("the pattern reaches past the coordinate limit of 2^61");
  }

  public Branch root() {
    return root;
  }

  /** Returns the root, surrounded with empty space until it has at least the given level. */
  public Branch root(int level) {
    Branch padded = root;
    while (padded.level() < level) {
      padded = padded.padded();
    }
    return padded;
  }

  public boolean isEmpty() {
    return root.isEmpty();
  }

  @Override
  public Quadtree live() {
    return this;
  }

  @Override
  public int planeCount() {
    return 1;
  }

  @Override
  public Quadtree plane(int index) {
    return index == 0 ? this : EMPTY;
  }

  @Override
  public BitPlanes withState(long x, long y, int state) {
    return state <= 1 ? with(x, y, state == 1) : BitPlanes.super.withState(x, y, state);
  }

  @Override
  public BitPlanes map(UnaryOperator<Quadtree> edit) {
    return edit.apply(this);
  }

  @Override
  public long bytes() {
    return bytesOfUnseen(root, Sets.newIdentityHashSet());
  }

  private static long bytesOfUnseen(Node node, Set<Node> seen) {
    if (node.isEmpty() || !seen.add(node)) {
      return 0;
    }
    long bytes = node.ownBytes();
    if (node instanceof Branch branch) {
      for (int quadrant = 0; quadrant < Branch.QUADRANTS; quadrant++) {
        bytes += bytesOfUnseen(branch.quadrant(quadrant), seen);
      }
    }
    return bytes;
  }

  public Optional<Region> bounds() {
    return isEmpty() ? Optional.empty() : Optional.of(extent().toRegion());
  }

  /** Returns the width or the height of the bounds, whichever is greater, or 0 if it is empty. */
  public long longerSide() {
    return bounds().map(box -> Math.max(box.width(), box.height())).orElse(0L);
  }

  /** Returns the extent of a tree that is not empty, counted from the origin. */
  Node.Extent extent() {
    return root.extent().moved(-root.half(), -root.half());
  }

  public boolean isAlive(long x, long y) {
    Leaf leaf = (Leaf) nodeAt(Leaf.LEVEL, x >> Leaf.LEVEL, y >> Leaf.LEVEL);
    return (leaf.row((int) y & (Leaf.SIZE - 1)) >>> x & 1) != 0;
  }

  /** Returns the square of a level whose top-left cell is (column, row) times its side. */
  public Node nodeAt(int level, long column, long row) {
    Node node = root(level + 1);
    long half = 1L << (node.level() - 1 - level);
    if (column < -half || column >= half || row < -half || row >= half) {
      return Node.empty(level);
    }
    while (node.level() > level && node instanceof Branch branch) {
      node = branch.quadrant(branch.quadrantAt((column + half) << level, (row + half) << level));
    }
    return node;
  }

  public Quadtree with(long x, long y, boolean alive) {
    if (isAlive(x, y) == alive) {
      return this;
    }
    checkInRange(x, y);
    Branch spanning = root(levelSpanning(x, y));
    return of((Branch) flipped(spanning, x + spanning.half(), y + spanning.half()));
  }

  /** Returns the lowest level of a root that spans a cell. */
  static int levelSpanning(long x, long y) {
    long magnitudes = (x < 0 ? ~x : x) | (y < 0 ? ~y : y);
    return Math.max(MIN_ROOT_LEVEL, Long.SIZE + 1 - Long.numberOfLeadingZeros(magnitudes));
  }

  private static Node flipped(Node node, long x, long y) {
    if (node instanceof Branch branch) {
      int quadrant = branch.quadrantAt(x, y);
      return branch.with(quadrant, flipped(branch.quadrant(quadrant), x, y));
    }
    long[] rows = ((Leaf) node).copyOfRows();
    rows[(int) y & (Leaf.SIZE - 1)] ^= 1L << x;
    return Leaf.of(rows);
  }

  /**
   * Visits every occurrence of each leaf with live cells. There may be vastly more of those than
   * nodes, so check the root's leaf count first.
   */
  public void forEachLeaf(LeafVisitor visitor) {
    visit(root, -root.half(), -root.half(), visitor);
  }

  private static void visit(Node node, long left, long top, LeafVisitor visitor) {
    if (node.isEmpty()) {
      return;
    }
    if (node instanceof Branch branch) {
      for (int quadrant = 0; quadrant < Branch.QUADRANTS; quadrant++) {
        visit(
            branch.quadrant(quadrant),
            left + branch.offsetX(quadrant),
            top + branch.offsetY(quadrant),
            visitor);
      }
    } else {
      visitor.visit((Leaf) node, left, top);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Quadtree that
        && root.level() == that.root.level()
        && areEqual(root, that.root, new HashSet<>());
  }

  private static boolean areEqual(Node first, Node second, Set<NodePair> met) {
    if (first.count() != second.count()) {
      return false;
    }
    // A pair met before was equal, since the first difference ends the comparison.
    if (first == second || !met.add(new NodePair(first, second))) {
      return true;
    }
    if (first instanceof Branch a && second instanceof Branch b) {
      return areEqual(a.nw, b.nw, met)
          && areEqual(a.ne, b.ne, met)
          && areEqual(a.sw, b.sw, met)
          && areEqual(a.se, b.se, met);
    }
    return ((Leaf) first).hasRowsOf((Leaf) second);
  }

  @Override
  public int hashCode() {
    return Long.hashCode(root.fingerprint());
  }
}
