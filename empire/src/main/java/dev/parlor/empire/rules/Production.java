package dev.parlor.empire.rules;

import static java.util.Objects.requireNonNull;

import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Event;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Town;
import dev.parlor.empire.model.Unit;
import java.util.ArrayList;
import java.util.List;

/** What cities build. */
public final class Production {
  private Production() {}

  /** Returns the cities that have no product. */
  public static List<Town> idleCities(Side side) {
    return side.cities().stream().filter(city -> city.building() == null).toList();
  }

  static void choose(Draft draft, int square, PieceType product) {
    Town city = requireNonNull(draft.own().city(square));
    if (city.building() != product) {
      Town retooled = city.withWork(product, draft.options.firstBuildTurns(product));
      draft.setSide(draft.mover(), draft.own().withCity(retooled));
    }
  }

  /** Lets each of the mover's cities do a turn of work, in reading order. */
  static void work(Draft draft) {
    List<Town> worked = new ArrayList<>();
    for (Town city : draft.own().cities()) {
      PieceType product = requireNonNull(city.building());
      boolean finished = city.turnsLeft() == 1;
      if (finished) {
        deliver(draft, city, product);
      }
      worked.add(city.withWork(product, finished ? product.buildTurns() : city.turnsLeft() - 1));
    }
    draft.setSide(draft.mover(), draft.own().withCities(worked));
  }

  private static void deliver(Draft draft, Town city, PieceType product) {
    Side side = draft.own();
    if (side.units().size() >= product.limit() && side.count(product) >= product.limit()) {
      draft.reportScrapped(city.at(), product);
      return;
    }
    Unit unit = Unit.fresh(side.nextNumber(), product, city.at());
    draft.setSide(
        draft.mover(),
        side.plusBuilt(unit.is(PieceType.FIGHTER) ? unit.withOrder(city.order()) : unit));
    draft.report(draft.mover(), Event.BUILT, city.at(), unit);
  }
}
