package dev.parlor.life.tree;

import com.google.common.math.LongMath;
import dev.parlor.core.internal.Limits;
import dev.parlor.life.Region;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;

/** Collects live cells in any order, within a memory budget, and builds one tree of them. */
public final class TreeBuilder {
  private static final int MASK = Leaf.SIZE - 1;
  private static final int BYTES_PER_LEAF = Leaf.BYTES + 96;

  private static final class Draft {
    final long left;
    final long top;
    final long[] rows = new long[Leaf.SIZE];

    Draft(long left, long top) {
      this.left = left;
      this.top = top;
    }
  }

  private final Map<TileIndex, Draft> drafts = new HashMap<>();
  private final String what;
  private final long budget;
  private long branchBytes;
  // Neighboring cells tend to come together. No real draft has an odd corner.
  private Draft latest = new Draft(1, 1);

  /** Creates a builder. {@code what} names the work in a refusal, as in "the pattern". */
  public TreeBuilder(String what, long budget) {
    this.what = what;
    this.budget = budget;
  }

  /** Makes a cell alive, and returns whether it was dead. */
  public boolean add(long x, long y) {
    Quadtree.checkInRange(x, y);
    long[] rows = rowsAt(x, y);
    long before = rows[(int) y & MASK];
    rows[(int) y & MASK] |= 1L << x;
    return (before >>> x & 1) == 0;
  }

  /** Makes {@code length} cells alive, from (x, y) to the right. */
  public void addRun(long x, long y, long length) {
    long end = new Region(x, y, length, 1).endX();
    checkRoomFor(length / Leaf.SIZE);
    for (long left = x & ~MASK; left < end; left += Leaf.SIZE) {
      rowsAt(left, y)[(int) y & MASK] |=
          Leaf.columns((int) Math.max(x - left, 0), (int) Math.min(end - left, Leaf.SIZE));
    }
  }

  /** Adds {@code height} rows of {@code words}, from {@code offset} on. Bit i is column x + i. */
  public void addRows(long x, long y, long[] words, int offset, int height) {
    int shift = (int) x & MASK;
    for (int done = 0; done < height; ) {
      int count = Math.min(height - done, Leaf.SIZE - ((int) (y + done) & MASK));
      addToLeaf(x, y + done, words, offset + done, count, shift, 0);
      if (shift > 0) {
        addToLeaf(x + Leaf.SIZE, y + done, words, offset + done, count, 0, Leaf.SIZE - shift);
      }
      done += count;
    }
  }

  /** Returns about what the builder takes on the heap, with the tree once that is built. */
  public long bytes() {
    return branchBytes + (long) drafts.size() * BYTES_PER_LEAF;
  }

  /** Refuses at once if that many leaves can never fit. */
  public void checkRoomFor(long leafCount) {
    Limits.checkMemory(what, LongMath.saturatedMultiply(leafCount, BYTES_PER_LEAF), budget);
  }

  /** Adds shifted words to the leaf that holds (x, y), which is made only if it gets a cell. */
  private void addToLeaf(
      long x, long y, long[] words, int offset, int count, int leftShift, int rightShift) {
    int first = 0;
    while (first < count && words[offset + first] << leftShift >>> rightShift == 0) {
      first++;
    }
    if (first < count) {
      long[] rows = rowsAt(x, y);
      int top = (int) y & MASK;
      for (int i = first; i < count; i++) {
        rows[top + i] |= words[offset + i] << leftShift >>> rightShift;
      }
    }
  }

  private long[] rowsAt(long x, long y) {
    long left = x & ~MASK;
    long top = y & ~MASK;
    if (latest.left != left || latest.top != top) {
      latest = drafts.computeIfAbsent(
          new TileIndex(x >> Leaf.LEVEL, y >> Leaf.LEVEL), index -> new Draft(left, top));
      checkRoomFor(drafts.size());
    }
    return latest.rows;
  }

  /** Returns the tree. The builder must not be used again. */
  public Quadtree build() {
    List<Draft> all = new ArrayList<>(drafts.values());
    int level = all.stream()
        .mapToInt(draft -> Quadtree.levelSpanning(draft.left, draft.top))
        .max()
        .orElse(Quadtree.MIN_ROOT_LEVEL);
    if (level > Node.MAX_LEVEL) {
      throw Quadtree.outOfRange();
    }
    long half = 1L << (level - 1);
    return Quadtree.of((Branch) assemble(all, level, -half, -half));
  }

  private Node assemble(List<Draft> inside, int level, long left, long top) {
    if (inside.isEmpty()) {
      return Node.empty(level);
    }
    if (level == Leaf.LEVEL) {
      return Leaf.of(inside.get(0).rows);
    }
    // Leaves that lie far apart each need a long chain of branches.
    branchBytes += Branch.BYTES;
    Limits.checkMemory(what, bytes(), budget);
    long middleX = left + (1L << (level - 1));
    long middleY = top + (1L << (level - 1));
    int south = partition(inside, 0, inside.size(), draft -> draft.top, middleY);
    int northEast = partition(inside, 0, south, draft -> draft.left, middleX);
    int southEast = partition(inside, south, inside.size(), draft -> draft.left, middleX);
    return Branch.of(
        assemble(inside.subList(0, northEast), level - 1, left, top),
        assemble(inside.subList(northEast, south), level - 1, middleX, top),
        assemble(inside.subList(south, southEast), level - 1, left, middleY),
        assemble(inside.subList(southEast, inside.size()), level - 1, middleX, middleY));
  }

  /** Moves the drafts before {@code middle} to the front of a range, and returns where they end. */
  private static int partition(
      List<Draft> drafts, int from, int to, ToLongFunction<Draft> coordinate, long middle) {
    int end = from;
    for (int i = from; i < to; i++) {
      if (coordinate.applyAsLong(drafts.get(i)) < middle) {
        Collections.swap(drafts, i, end++);
      }
    }
    return end;
  }
}
