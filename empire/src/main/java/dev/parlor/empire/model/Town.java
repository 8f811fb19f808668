package dev.parlor.empire.model;

import dev.parlor.empire.City;
import dev.parlor.empire.Order;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.Square;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An owned city as the rules hold it.
 *
 * @param at its square
 * @param building its product, or null until one is chosen
 */
public record Town(int at, @Nullable PieceType building, int turnsLeft, Order order)
    implements City {
  /** Returns a city as it is at the start or just after a capture. */
  public static Town idle(int at) {
    return new Town(at, null, 0, Order.AWAKE);
  }

  @Override
  public Square square() {
    return Squares.toSquare(at);
  }

  @Override
  public Optional<PieceType> product() {
    return Optional.ofNullable(building);
  }

  public Town withWork(PieceType product, int turns) {
    return new Town(at, product, turns, order);
  }

  public Town withOrder(Order next) {
    return new Town(at, building, turnsLeft, next);
  }

  @Override
  public String toString() {
    String work = building == null
        ? "no product"
        : Names.withArticle(building) + " in " + Names.count(turnsLeft, "turn");
    return "city at " + square() + ", " + work
        + (order.equals(Order.AWAKE) ? "" : ", fighters: " + order);
  }
}
