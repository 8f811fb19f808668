package dev.parlor.life.engine;

import com.google.common.collect.Sets;
import dev.parlor.life.tree.Branch;
import dev.parlor.life.tree.Node;
import dev.parlor.life.tree.Quadtree;
import java.util.Set;

/** Tells whether a tree is mostly the same few nodes over again, which tiles would spell out. */
final class Repetition {
  /** A smaller pattern is cheap to spell out in any case. */
  private static final long LEAST_LEAVES = 1 << 14;

  private static final int LEAST_LEAVES_PER_NODE = 8;

  private Repetition() {}

  static boolean isMostOf(Quadtree cells) {
    long leaves = cells.root().leafCount();
    return leaves >= LEAST_LEAVES
        && hasAtMost(leaves / LEAST_LEAVES_PER_NODE, cells.root(), Sets.newIdentityHashSet());
  }

  private static boolean hasAtMost(long distinctNodes, Node node, Set<Node> seen) {
    if (seen.add(node) && node instanceof Branch branch) {
      for (int quadrant = 0; quadrant < Branch.QUADRANTS; quadrant++) {
        if (!hasAtMost(distinctNodes, branch.quadrant(quadrant), seen)) {
          return false;
        }
      }
    }
    return seen.size() <= distinctNodes;
  }
}
