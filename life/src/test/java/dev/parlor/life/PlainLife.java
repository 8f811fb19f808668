package dev.parlor.life;

import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Life cell by cell, on a set: too simple to be wrong, and the reference for every engine. */
public final class PlainLife {
  private PlainLife() {}

  public static Set<Cell> cellsOf(Population population) {
    return population.cells().collect(toSet());
  }

  public static Set<Cell> advance(Population start, int generations) {
    Set<Cell> cells = cellsOf(start);
    for (int done = 0; done < generations; done++) {
      cells = next(cells, start.rule(), start.grid());
    }
    return cells;
  }

  private static Set<Cell> next(Set<Cell> cells, Rule rule, Grid grid) {
    Map<Cell, Integer> neighbors = new HashMap<>();
    for (Cell cell : cells) {
      for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
          int weight = dx == 0 && dy == 0 ? 0 : 1;
          onGrid(grid, cell.x() + dx, cell.y() + dy)
              .ifPresent(near -> neighbors.merge(near, weight, Integer::sum));
        }
      }
    }
    return neighbors.keySet().stream()
        .filter(cell -> cells.contains(cell)
            ? rule.survives(neighbors.get(cell))
            : rule.isBorn(neighbors.get(cell)))
        .collect(toSet());
  }

  static Optional<Cell> onGrid(Grid grid, long x, long y) {
    if (grid.isUnbounded()) {
      return Optional.of(new Cell(x, y));
    }
    Region all = grid.bounds().orElseThrow();
    if (grid.isTorus()) {
      return Optional.of(new Cell(
          all.x() + Math.floorMod(x - all.x(), all.width()),
          all.y() + Math.floorMod(y - all.y(), all.height())));
    }
    return all.contains(x, y) ? Optional.of(new Cell(x, y)) : Optional.empty();
  }
}
