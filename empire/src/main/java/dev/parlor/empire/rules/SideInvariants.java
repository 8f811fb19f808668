package dev.parlor.empire.rules;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.empire.Order;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.Terrain;
import dev.parlor.empire.model.Chart;
import dev.parlor.empire.model.Knowledge;
import dev.parlor.empire.model.Names;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Size;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Town;
import dev.parlor.empire.model.Unit;

/** Checks that one side's knowledge is something that play could have produced. */
public final class SideInvariants {
  private final Knowledge known;
  private final Side side;
  private final Chart chart;
  private final Size size;

  private SideInvariants(Knowledge known) {
    this.known = known;
    this.side = known.side();
    this.chart = side.chart();
    this.size = known.size();
  }

  /** Throws {@link IllegalArgumentException}, naming the first thing that cannot be. */
  public static void check(Knowledge known) {
    SideInvariants invariants = new SideInvariants(known);
    invariants.checkChart();
    invariants.checkCities();
    invariants.checkUnits();
    checkArgument(
        known.clock().isOver() || !known.side().isDefeated(),
        "seat %s has no city and no army, so it has already lost",
        known.seat());
  }

  private void checkChart() {
    for (int square : size.squares()) {
      Terrain terrain = chart.terrain(square);
      PieceType enemy = chart.enemy(square);
      boolean inside = size.isInside(square);
      require(
          (terrain == Terrain.UNEXPLORED) == (chart.lastSeen(square) == 0),
          square,
          "must have a round of last sight if, and only if, it is explored");
      require(inside || !terrain.isCity(), square, "is on the edge, and cannot hold a city");
      require(
          terrain != Terrain.OWN_CITY || side.city(square) != null,
          square,
          "is drawn as an own city, but is not among the cities");
      require(
          enemy == null || (inside && StepKind.suits(terrain, enemy) && !side.holds(square)),
          square,
          "cannot hold the enemy piece remembered there");
    }
  }

  private void checkCities() {
    int previous = Squares.NONE;
    for (Town city : side.cities()) {
      int at = city.at();
      require(at != previous, at, "is listed twice among the cities");
      require(chart.terrain(at) == Terrain.OWN_CITY, at, "is not drawn as an own city");
      require(isExploredAround(at), at, "holds a city with unexplored squares beside it");
      require(
          Orders.suitsCity(city.order()) && Orders.isOnMap(city.order(), size),
          at,
          "holds a city with an order that it cannot take");
      require(
          city.turnsLeft()
              <= city.product().map(known.options()::firstBuildTurns).orElse(0),
          at,
          "holds a city with more turns of work left than its product takes");
      previous = at;
    }
  }

  private void checkUnits() {
    for (PieceType type : PieceType.values()) {
      checkArgument(
          side.count(type) <= type.limit(),
          "the %s count is over the limit of %s",
          Names.of(type),
          type.limit());
    }
    for (Unit unit : side.units()) {
      require(size.isInside(unit.at()), unit, "is on the edge");
      require(isExploredAround(unit.at()), unit, "has unexplored squares beside it");
      checkPlace(unit);
    }
    side.units().forEach(this::checkCondition);
  }

  private void checkPlace(Unit unit) {
    if (unit.isAboard()) {
      Unit ship = side.find(unit.ship());
      require(
          ship != null && ship.at() == unit.at() && ship.type().carries(unit.type()),
          unit,
          "is aboard no ship that could carry it");
      require(!side.isInCity(unit), unit, "is aboard a ship in a city");
    } else if (!side.isInCity(unit)) {
      require(
          StepKind.suits(chart.terrain(unit.at()), unit.type()), unit, "cannot be on that terrain");
      require(unit.equals(side.holder(unit.at())), unit, "shares its square with another piece");
    }
  }

  private void checkCondition(Unit unit) {
    require(unit.room() >= 0, unit, "carries more than its hits allow");
    require(
        side.isAirborne(unit) || unit.fuel() == unit.type().maxFuel(),
        unit,
        "has landed, and so must have a full tank");
    int mostSteps = known.clock().mover() == known.seat() ? known.options().steps(unit) : 0;
    require(unit.stepsLeft() <= mostSteps, unit, "has more steps left than it can have now");
    Order order = unit.order();
    require(
        Orders.suitsPiece(order, unit)
            && Orders.isOnMap(order, size)
            && !(order.equals(Order.FILL) && side.isInCity(unit)),
        unit,
        "has an order that it cannot take");
  }

  private boolean isExploredAround(int square) {
    return !Squares.anyAround(square, next -> chart.terrain(next) == Terrain.UNEXPLORED);
  }

  private static void require(boolean holds, Unit unit, String problem) {
    if (!holds) {
      throw new IllegalArgumentException(unit.name() + " " + problem);
    }
  }

  static void require(boolean holds, int square, String problem) {
    if (!holds) {
      throw new IllegalArgumentException("square " + Names.ofSquare(square) + " " + problem);
    }
  }
}
