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
 * <p>The walk carries each node's eight neighbors along, named by their compass points.
 */
public final class SingleStep {
  private final LeafStep leafStep;

  private SingleStep(WordRule rule) {
    this.leafStep = new LeafStep(rule);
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
    return leafStep.next(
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
}
