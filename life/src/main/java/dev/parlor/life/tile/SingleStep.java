package dev.parlor.life.tile;

import static dev.parlor.life.tree.Node.EAST;
import static dev.parlor.life.tree.Node.NORTH;
import static dev.parlor.life.tree.Node.SOUTH;
import static dev.parlor.life.tree.Node.WEST;

import dev.parlor.life.kernel.WordRule;
import dev.parlor.life.tree.Branch;
import dev.parlor.life.tree.Leaf;
import dev.parlor.life.tree.Node;
import dev.parlor.life.tree.Quadtree;

/**
 * One generation on the unbounded plane, straight from tree to tree. Copying into a workspace and
 * back would cost more than the step itself, and this way unchanged leaves stay shared.
 *
 * <p>The walk carries each node's eight neighbours along, named by their compass points.
 */
public final class SingleStep {
  private static final int LAST = Leaf.SIZE - 1;

  private final WordRule rule;

  private SingleStep(WordRule rule) {
    this.rule = rule;
  }

  public static Quadtree next(Quadtree cells, WordRule rule) {
    Branch root = cells.root().edges() == 0 ? cells.root() : cells.root().padded();
    Node gap = Node.empty(root.level());
    return Quadtree.of(
        (Branch) new SingleStep(rule).step(gap, gap, gap, gap, root, gap, gap, gap, gap));
  }

  private Node step(
      Node nw, Node n, Node ne, Node w, Node center, Node e, Node sw, Node s, Node se) {
    if (center.isEmpty() && !isTouched(nw, n, ne, w, e, sw, s, se)) {
      return center;
    }
    if (center instanceof Branch branch) {
      return stepBranch(
          (Branch) nw,
          (Branch) n,
          (Branch) ne,
          (Branch) w,
          branch,
          (Branch) e,
          (Branch) sw,
          (Branch) s,
          (Branch) se);
    }
    return stepLeaf(
        (Leaf) nw,
        (Leaf) n,
        (Leaf) ne,
        (Leaf) w,
        (Leaf) center,
        (Leaf) e,
        (Leaf) sw,
        (Leaf) s,
        (Leaf) se);
  }

  private static boolean isTouched(
      Node nw, Node n, Node ne, Node w, Node e, Node sw, Node s, Node se) {
    return reaches(n, SOUTH)
        || reaches(s, NORTH)
        || reaches(w, EAST)
        || reaches(e, WEST)
        || reaches(nw, SOUTH | EAST)
        || reaches(ne, SOUTH | WEST)
        || reaches(sw, NORTH | EAST)
        || reaches(se, NORTH | WEST);
  }

  private static boolean reaches(Node node, int edges) {
    return (node.edges() & edges) == edges;
  }

  private Branch stepBranch(
      Branch nw,
      Branch n,
      Branch ne,
      Branch w,
      Branch c,
      Branch e,
      Branch sw,
      Branch s,
      Branch se) {
    return c.with(
        step(nw.se, n.sw, n.se, w.ne, c.nw, c.ne, w.se, c.sw, c.se),
        step(n.sw, n.se, ne.sw, c.nw, c.ne, e.nw, c.sw, c.se, e.sw),
        step(w.ne, c.nw, c.ne, w.se, c.sw, c.se, sw.ne, s.nw, s.ne),
        step(c.nw, c.ne, e.nw, c.sw, c.se, e.sw, s.nw, s.ne, se.nw));
  }

  private Leaf stepLeaf(
      Leaf nw, Leaf n, Leaf ne, Leaf w, Leaf center, Leaf e, Leaf sw, Leaf s, Leaf se) {
    long[] rows = new long[Leaf.SIZE];
    // Each row's sums across serve three times: as the row below, the cell's own, and the row
    // above.
    long west = westOf(nw, n, LAST);
    long east = eastOf(n, ne, LAST);
    long aboveOnes = west ^ east ^ n.row(LAST);
    long aboveTwos = WordRule.carry(west, east, n.row(LAST));
    long cells = center.row(0);
    long lineOnes = westOf(w, center, 0) ^ eastOf(center, e, 0);
    long lineTwos = westOf(w, center, 0) & eastOf(center, e, 0);
    for (int y = 0; y < LAST; y++) {
      long below = center.row(y + 1);
      west = westOf(w, center, y + 1);
      east = eastOf(center, e, y + 1);
      rows[y] = rule.next(
          cells,
          aboveOnes,
          aboveTwos,
          lineOnes,
          lineTwos,
          west ^ east ^ below,
          WordRule.carry(west, east, below));
      aboveOnes = lineOnes ^ cells;
      aboveTwos = lineTwos | (lineOnes & cells);
      cells = below;
      lineOnes = west ^ east;
      lineTwos = west & east;
    }
    west = westOf(sw, s, 0);
    east = eastOf(s, se, 0);
    rows[LAST] = rule.next(
        cells,
        aboveOnes,
        aboveTwos,
        lineOnes,
        lineTwos,
        west ^ east ^ s.row(0),
        WordRule.carry(west, east, s.row(0)));
    return center.hasRows(rows) ? center : Leaf.of(rows);
  }

  /** Returns the western neighbour of each cell in a row of {@code leaf}. */
  private static long westOf(Leaf west, Leaf leaf, int y) {
    return leaf.row(y) << 1 | west.row(y) >>> LAST;
  }

  private static long eastOf(Leaf leaf, Leaf east, int y) {
    return leaf.row(y) >>> 1 | east.row(y) << LAST;
  }
}
