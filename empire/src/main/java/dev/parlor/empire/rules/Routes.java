package dev.parlor.empire.rules;

import com.google.common.collect.ImmutableList;
import dev.parlor.empire.Direction;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Unit;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Finds a shortest safe route on a side's own map, breadth first. The search moves an imagined copy
 * of the piece, so the rules of a real step judge each one. A fighter may come back to a square
 * with more fuel than before; every other piece visits a square once.
 */
public final class Routes {
  private record Stop(Unit unit, @Nullable Stop previous) {}

  private Routes() {}

  public static Optional<List<Direction>> find(Side side, Unit unit, int target) {
    if (unit.at() == target) {
      return Optional.of(List.of());
    }
    int[] mostFuel = new int[side.chart().size().span()];
    Arrays.fill(mostFuel, -1);
    mostFuel[unit.at()] = unit.fuel();
    // The square that the piece leaves is free for it to cross again after refuelling.
    Side others = unit.isAboard() ? side : side.withoutUnit(unit.number());
    Unit loaded = unit.withCargo(Cargo.onDeparture(side, unit));
    Queue<Stop> queue = new ArrayDeque<>(List.of(new Stop(loaded, null)));
    while (!queue.isEmpty()) {
      Stop stop = queue.remove();
      for (Direction direction : Squares.DIRECTIONS) {
        int to = Squares.step(stop.unit().at(), direction);
        if (to == target && canFinish(others, stop.unit(), to)) {
          return Optional.of(trace(stop, target));
        }
        Unit moved = passThrough(others, stop.unit(), to);
        if (moved != null && moved.fuel() > mostFuel[to]) {
          mostFuel[to] = moved.fuel();
          queue.add(new Stop(moved, stop));
        }
      }
    }
    return Optional.empty();
  }

  private static boolean canFinish(Side side, Unit unit, int to) {
    return !StepKind.of(side, unit, to).isRefused() && !Forecast.isFatal(side, unit, to);
  }

  /** Returns the piece after a peaceful step, or null if the step is anything else. */
  private static @Nullable Unit passThrough(Side side, Unit unit, int to) {
    if (!Forecast.isPeaceful(side, unit, to)) {
      return null;
    }
    Unit moved = unit.withSquare(to).withShip(Unit.NO_SHIP);
    if (StepKind.of(side, unit, to) == StepKind.MOVE) {
      return moved.withFuel(Math.max(0, unit.fuel() - 1));
    }
    Unit ship = side.holder(to);
    return moved.withFuel(unit.type().maxFuel()).withShip(ship == null ? Unit.NO_SHIP : ship.number());
  }

  private static List<Direction> trace(Stop last, int target) {
    ImmutableList.Builder<Direction> backwards = ImmutableList.builder();
    int to = target;
    for (Stop stop = last; stop != null; stop = stop.previous()) {
      backwards.add(Squares.toward(stop.unit().at(), to));
      to = stop.unit().at();
    }
    return backwards.build().reverse();
  }
}
