package dev.parlor.labyrinth.bot;

import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Direction;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the cheapest errand on a sketch, by Dijkstra's search over the squares where steps come to
 * rest. It is an optimist: a side that was never tried, an unseen square between seen ones and a
 * wall that a bomb could break are all ways through, at a toll.
 */
final class Router {
  /** The moves that a bump, and the way round it, are expected to add. */
  private static final double UNTRIED_SIDE = 0.6;

  private static final double UNSEEN_SQUARE = 0.3;

  /** A way to a square, or to the end of an errand if the square is null. */
  private record Route(double cost, int order, @Nullable Spot spot, Action first) {}

  private final Sketch sketch;
  private final Odds odds;
  private final Errands errands;
  private final List<Direction> directions;
  private final Set<Spot> settled = new HashSet<>();
  private final PriorityQueue<Route> routes =
      new PriorityQueue<>(Comparator.comparingDouble(Route::cost).thenComparingInt(Route::order));
  private int routeCount;

  /** The order of the directions breaks ties. */
  Router(Sketch sketch, Odds odds, Errands errands, List<Direction> directions) {
    this.sketch = sketch;
    this.odds = odds;
    this.errands = errands;
    this.directions = directions;
  }

  /** Returns the first move toward the cheapest errand, or empty if none can be reached. */
  Optional<Action> firstMove() {
    // The start is not settled: to find a treasure hidden underfoot, the bot must leave and return.
    leave(sketch.here(), 0, null);
    while (!routes.isEmpty()) {
      Route route = routes.remove();
      Spot spot = route.spot();
      if (spot == null) {
        return Optional.of(route.first());
      }
      if (settled.add(spot)) {
        if (sketch.ground(spot) != Ground.UNKNOWN) {
          offer(route.cost() + errands.stopAt(spot), null, route.first());
        }
        leave(spot, route.cost(), route.first());
      }
    }
    return Optional.empty();
  }

  private void leave(Spot spot, double cost, @Nullable Action first) {
    for (Direction direction : directions) {
      Action step = first == null ? Action.step(direction) : first;
      double inner = 1 - sketch.rimChance(spot, direction, odds);
      switch (sketch.side(spot, direction)) {
        case OPEN, BROKEN -> cross(spot, direction, cost + 1, 1, step);
        case UNKNOWN -> {
          offer(cost + 1 + errands.probe(1 - inner), null, step);
          cross(spot, direction, cost + 1, inner * (1 - Odds.WALL), step);
        }
        case WALL -> {
          Action bomb = first == null ? Action.breakWall(direction) : first;
          cross(spot, direction, cost + 1 + errands.breaking() / inner, 1, bomb);
        }
        case GAP -> offer(cost + 1 + errands.leave(), null, step);
        case OUTER -> {}
      }
    }
  }

  private void cross(Spot from, Direction direction, double cost, double openChance, Action first) {
    if (openChance == 0 || cost == Errands.NEVER) {
      return;
    }
    Spot entered = from.next(direction);
    Spot landing = sketch.landing(from, direction);
    double passing = openChance < 1 ? cost + UNTRIED_SIDE : cost;
    if (landing != null) {
      offer(passing + errands.toll(landing), landing, first);
      return;
    }
    offer(cost + errands.lookAt(entered, openChance), null, first);
    if (sketch.ground(entered) == Ground.UNKNOWN
        && sketch.fragment(entered).box().contains(entered.row(), entered.column())) {
      offer(passing + UNSEEN_SQUARE + errands.toll(entered), entered, first);
    }
  }

  private void offer(double cost, @Nullable Spot spot, Action first) {
    if (cost < Errands.NEVER && !settled.contains(spot)) {
      routes.add(new Route(cost, routeCount++, spot, first));
    }
  }
}
