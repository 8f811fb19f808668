package dev.parlor.life.object;

import dev.parlor.core.internal.Controls;
import dev.parlor.life.Grid;
import dev.parlor.life.LifeObject.Kind;
import dev.parlor.life.Region;
import dev.parlor.life.Rule;
import dev.parlor.life.engine.Algorithm;
import dev.parlor.life.run.Snapshot;
import dev.parlor.life.tree.Quadtree;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The behavior of a periodic pattern: run alone, {@code start} recurs after {@code period}
 * generations, displaced by (dx, dy).
 */
public record Cycle(CellList start, Rule rule, int period, int dx, int dy) {
  static final int MAX_PERIOD = 10_000;
  public static final int MAX_CELLS = 100_000;
  public static final int MAX_SIDE = 1 << 16;

  /** Returns the shortest cycle, unless the shape dies, outgrows the limits or takes too long. */
  public static Optional<Cycle> find(CellList start, Rule rule, int periodLimit) {
    Quadtree phase = start.toRunningTree();
    Region first = phase.bounds().orElseThrow();
    Quadtree earlier = phase;
    for (int period = 1; period <= periodLimit; period++) {
      phase = next(phase, rule);
      if (phase.isEmpty() || phase.root().count() > MAX_CELLS) {
        break;
      }
      Region bounds = phase.bounds().orElseThrow();
      if (bounds.width() > MAX_SIDE || bounds.height() > MAX_SIDE) {
        break;
      }
      if (phase.root().count() == start.size()
          && bounds.width() == first.width()
          && bounds.height() == first.height()) {
        int dx = (int) (bounds.x() - first.x());
        int dy = (int) (bounds.y() - first.y());
        if (CellList.ofRunningTree(phase).equals(start.moved(CellList.pack(dx, dy)))) {
          return Optional.of(new Cycle(start, rule, period, dx, dy));
        }
      }
      // Brent's test for a cycle that the start is not part of.
      if (phase.root().count() == earlier.root().count() && phase.equals(earlier)) {
        break;
      }
      earlier = Integer.bitCount(period) == 1 ? phase : earlier;
    }
    return Optional.empty();
  }

  /** Returns one period's shapes, each where it stands, computed as they are consumed. */
  public Stream<CellList> phases() {
    return period == 1
        ? Stream.of(start)
        : Stream.iterate(start.toRunningTree(), phase -> next(phase, rule))
            .limit(period)
            .map(CellList::ofRunningTree);
  }

  private static Quadtree next(Quadtree cells, Rule rule) {
    return Algorithm.AUTOMATIC
        .advance(new Snapshot(cells, rule, Grid.plane()), 1, Controls.defaults())
        .live();
  }

  Kind kind() {
    if (dx != 0 || dy != 0) {
      return Kind.SPACESHIP;
    }
    return period == 1 ? Kind.STILL_LIFE : Kind.OSCILLATOR;
  }
}
