package dev.parlor.life.hashlife;

import static dev.parlor.life.hashlife.Branches.NE;
import static dev.parlor.life.hashlife.Branches.NW;
import static dev.parlor.life.hashlife.Branches.SE;
import static dev.parlor.life.hashlife.Branches.SW;

import dev.parlor.core.internal.Limits;
import dev.parlor.life.tree.Branch;
import dev.parlor.life.tree.Leaf;
import dev.parlor.life.tree.Node;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/** Converts one tree to nodes of the store, or back, visiting each distinct node once. */
final class Conversion {
  private static final long ROW = (1L << Leaves.SIZE) - 1;

  private final NodeStore store;
  private final IdentityHashMap<Node, Integer> stored = new IdentityHashMap<>();
  private final Map<Integer, Node> rebuilt = new HashMap<>();
  private final long heapShare = Limits.halfTheHeap();
  private long rebuiltBytes;

  Conversion(NodeStore store) {
    this.store = store;
  }

  int nodeCount() {
    return stored.size() + rebuilt.size();
  }

  int toStore(Node node) {
    if (node.isEmpty()) {
      return 0;
    }
    Integer known = stored.get(node);
    if (known == null) {
      store.makeRoomByGrowing();
      known = node instanceof Branch branch
          ? store.branches.join(
              toStore(branch.nw), toStore(branch.ne), toStore(branch.sw), toStore(branch.se))
          : cut((Leaf) node, 0, 0, Leaf.SIZE);
      stored.put(node, known);
    }
    return known;
  }

  /** Stores a square of one of the tree's larger leaves. */
  private int cut(Leaf leaf, int x, int y, int size) {
    if (size == Leaves.SIZE) {
      return store.leaves.intern(
          word(leaf, x, y), word(leaf, x, y + 4), word(leaf, x, y + 8), word(leaf, x, y + 12));
    }
    int half = size / 2;
    return store.branches.join(
        cut(leaf, x, y, half),
        cut(leaf, x + half, y, half),
        cut(leaf, x, y + half, half),
        cut(leaf, x + half, y + half, half));
  }

  private static long word(Leaf leaf, int x, int top) {
    long word = 0;
    for (int y = top; y < top + 4; y++) {
      word |= (leaf.row(y) >>> x & ROW) << Leaves.shiftOf(y);
    }
    return word;
  }

  Node toTree(int node, int level) {
    if (node == 0) {
      return Node.empty(level);
    }
    Node known = rebuilt.get(node);
    if (known == null) {
      rebuiltBytes += level == Leaf.LEVEL ? Leaf.BYTES : 2 * Branch.BYTES;
      Limits.checkMemory("the resulting pattern", rebuiltBytes, heapShare);
      known = level == Leaf.LEVEL
          ? toLeaf(node)
          : Branch.of(
              toTree(node, NW, level),
              toTree(node, NE, level),
              toTree(node, SW, level),
              toTree(node, SE, level));
      rebuilt.put(node, known);
    }
    return known;
  }

  private Node toTree(int parent, int quadrant, int parentLevel) {
    return toTree(store.branches.quadrant(parent, quadrant), parentLevel - 1);
  }

  private Leaf toLeaf(int node) {
    long[] rows = new long[Leaf.SIZE];
    paste(node, rows, 0, 0, Leaf.SIZE);
    return Leaf.of(rows);
  }

  private void paste(int node, long[] rows, int x, int y, int size) {
    if (node < 0) {
      for (int row = 0; row < Leaves.SIZE; row++) {
        rows[y + row] |= (store.leaves.word(node, row / 4) >>> Leaves.shiftOf(row) & ROW) << x;
      }
    } else if (node > 0) {
      int half = size / 2;
      for (int quadrant = NW; quadrant <= SE; quadrant++) {
        paste(
            store.branches.quadrant(node, quadrant),
            rows,
            x + (quadrant & 1) * half,
            y + (quadrant >> 1) * half,
            half);
      }
    }
  }
}
