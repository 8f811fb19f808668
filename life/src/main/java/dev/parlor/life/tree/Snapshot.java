package dev.parlor.life.tree;

import dev.parlor.life.Grid;
import dev.parlor.life.Rule;

/** All that decides a pattern's future: its cells, which lie inside its grid, and its rule. */
public record Snapshot(Quadtree cells, Rule rule, Grid grid) {
  public Snapshot with(Quadtree newCells) {
    return new Snapshot(newCells, rule, grid);
  }
}
