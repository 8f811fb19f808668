package dev.parlor.life.engine;

import dev.parlor.core.internal.Controls;
import dev.parlor.life.kernel.WordRule;
import dev.parlor.life.tile.SingleStep;
import dev.parlor.life.tree.Quadtree;
import dev.parlor.life.tree.Snapshot;

/** The ways of running a pattern. */
public enum Algorithm {
  AUTOMATIC,
  TILED,
  HASH_LIFE;

  public Quadtree advance(Snapshot start, long generations, Controls controls) {
    Quadtree cells = start.cells();
    WordRule rule = WordRule.of(start.rule());
    for (long done = 0; done < generations; done++) {
      controls.checkNotStopped();
      cells = SingleStep.next(cells, rule);
    }
    return cells;
  }
}
