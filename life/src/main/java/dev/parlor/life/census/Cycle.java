package dev.parlor.life.census;

import dev.parlor.life.Cell;
import dev.parlor.life.LifeObject.Kind;
import dev.parlor.life.Population;
import dev.parlor.life.Region;
import dev.parlor.life.Rule;
import java.util.Optional;
import java.util.stream.Stream;

/** A shape that, left alone, is itself again after a period, moved by (dx, dy). */
record Cycle(Shape start, Rule rule, int period, int dx, int dy) {
  static final int MAX_PERIOD = 10_000;
  static final int MAX_CELLS = 100_000;
  static final int MAX_SIDE = 1 << 16;

  private static final Cell ORIGIN = new Cell(0, 0);

  /** Returns the shortest cycle, unless the shape dies, outgrows the limits or takes too long. */
  static Optional<Cycle> find(Shape start, Rule rule, int periodLimit) {
    Population phase = start.toPopulation(rule);
    Region first = phase.bounds().orElseThrow();
    for (int period = 1; period <= periodLimit; period++) {
      phase = phase.next();
      if (phase.isEmpty() || phase.cellCount() > MAX_CELLS) {
        break;
      }
      Region bounds = phase.bounds().orElseThrow();
      if (Math.max(bounds.width(), bounds.height()) > MAX_SIDE) {
        break;
      }
      if (phase.cellCount() == start.size()
          && bounds.width() == first.width()
          && bounds.height() == first.height()) {
        Cell shift = new Cell(bounds.x() - first.x(), bounds.y() - first.y());
        if (Shape.of(phase, shift).equals(start)) {
          return Optional.of(new Cycle(start, rule, period, (int) shift.x(), (int) shift.y()));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns one period's shapes, each where it stands, computed as they are consumed. */
  Stream<Shape> phases() {
    return period == 1
        ? Stream.of(start)
        : start.toPopulation(rule).generations().limit(period).map(next -> Shape.of(next, ORIGIN));
  }

  Kind kind() {
    if (dx != 0 || dy != 0) {
      return Kind.SPACESHIP;
    }
    return period == 1 ? Kind.STILL_LIFE : Kind.OSCILLATOR;
  }
}
