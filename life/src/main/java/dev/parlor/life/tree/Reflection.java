package dev.parlor.life.tree;

import com.google.common.primitives.Longs;
import dev.parlor.life.Region;

/** The three mirrors from which every turn and flip is made. */
public enum Reflection {
  LEFT_RIGHT(1, 0, 3, 2) {
    @Override
    void reflect(long[] rows) {
      for (int y = 0; y < Leaf.SIZE; y++) {
        rows[y] = Long.reverse(rows[y]);
      }
    }
  },
  TOP_BOTTOM(2, 3, 0, 1) {
    @Override
    void reflect(long[] rows) {
      Longs.reverse(rows);
    }
  },
  /** Swaps x and y. */
  DIAGONAL(0, 2, 1, 3) {
    /** Swaps the two off-diagonal quarters of every square, for squares of each size in turn. */
    @Override
    void reflect(long[] rows) {
      long westHalves = -1L;
      for (int half = Leaf.SIZE / 2; half > 0; half /= 2) {
        westHalves ^= westHalves << half;
        for (int y = 0; y < Leaf.SIZE; y = (y + half + 1) & ~half) {
          long differing = (rows[y] >>> half ^ rows[y + half]) & westHalves;
          rows[y] ^= differing << half;
          rows[y + half] ^= differing;
        }
      }
    }
  };

  // The quadrant from which each one comes.
  private final int nw;
  private final int ne;
  private final int sw;
  private final int se;

  Reflection(int nw, int ne, int sw, int se) {
    this.nw = nw;
    this.ne = ne;
    this.sw = sw;
    this.se = se;
  }

  abstract void reflect(long[] rows);

  /** Mirrors the cells, keeping the top-left corner of their bounds where it is. */
  public Quadtree applyTo(Quadtree cells) {
    if (cells.isEmpty()) {
      return cells;
    }
    Region bounds = cells.bounds().orElseThrow();
    // The tree mirrors about (-1/2, -1/2), so a cell may be out of range until it is moved back.
    Quadtree mirrored = new Quadtree((Branch) mirror(cells.root(), new Memo<>()));
    return Translation.moveTo(mirrored, bounds.x(), bounds.y());
  }

  private Node mirror(Node node, Memo<Node> memo) {
    return node.isEmpty()
        ? node
        : memo.get(node, () -> {
          if (node instanceof Branch branch) {
            return Branch.of(
                mirror(branch.quadrant(nw), memo),
                mirror(branch.quadrant(ne), memo),
                mirror(branch.quadrant(sw), memo),
                mirror(branch.quadrant(se), memo));
          }
          long[] rows = ((Leaf) node).copyOfRows();
          reflect(rows);
          return Leaf.of(rows);
        });
  }
}
