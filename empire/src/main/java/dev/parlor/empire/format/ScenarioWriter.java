package dev.parlor.empire.format;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.ImmutableList;
import dev.parlor.empire.Terrain;
import dev.parlor.empire.model.Options;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Town;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.model.War;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Writes the true position as a scenario, with details only where they differ from the default. */
public final class ScenarioWriter {
  /** Parsing numbers a ship before its cargo, so this order survives a round trip. */
  private static final Comparator<Unit> SHIP_BEFORE_CARGO =
      comparingInt(Unit::at).thenComparing(Unit::isAboard);

  private final War war;
  private final List<String> lines;

  private ScenarioWriter(War war) {
    this.war = war;
    this.lines = new ArrayList<>(Pictures.rows(war.world().size(), square -> symbol(war, square)));
  }

  public static String write(War war) {
    ScenarioWriter writer = new ScenarioWriter(war);
    writer.writeSettings();
    for (int seat = 0; seat < War.SEATS; seat++) {
      writer.writeSide(war.side(seat));
    }
    return String.join("\n", writer.lines) + "\n";
  }

  private static char symbol(War war, int square) {
    Unit first = war.first().holder(square);
    Unit second = war.second().holder(square);
    if (first != null) {
      return first.type().letter();
    } else if (second != null) {
      return second.type().digit();
    } else if (war.first().city(square) != null) {
      return Terrain.OWN_CITY.symbol();
    } else if (war.second().city(square) != null) {
      return Terrain.ENEMY_CITY.symbol();
    }
    return war.world().ground(square).symbol();
  }

  private void writeSettings() {
    Options options = war.options();
    writeIf(war.clock().round() != 1, "round " + war.clock().round());
    writeIf(war.clock().mover() != 0, "mover " + war.clock().mover());
    options.roundLimit().ifPresent(rounds -> lines.add("round-limit " + rounds));
    writeIf(options.retoolingDelay(), "retooling-delay");
    writeIf(options.slowDamagedShips(), "slow-damaged-ships");
  }

  private void writeSide(Side side) {
    for (Town city : side.cities()) {
      city.product()
          .ifPresent(product -> lines.add(
              "city " + city.square() + " builds " + product.letter() + " in " + city.turnsLeft()));
    }
    for (Unit unit : ImmutableList.sortedCopyOf(SHIP_BEFORE_CARGO, side.units())) {
      String details = details(side, unit);
      if (unit.isAboard() || side.isInCity(unit)) {
        lines.add("add " + unit.square() + " " + unit.type().letter() + details);
      } else {
        writeIf(!details.isEmpty(), "piece " + unit.square() + details);
      }
    }
  }

  private String details(Side side, Unit unit) {
    boolean overLand = side.isAirborne(unit) && war.world().ground(unit.at()) == Terrain.LAND;
    return (unit.hits() < unit.type().maxHits() ? " hits " + unit.hits() : "")
        + (unit.fuel() < unit.type().maxFuel() ? " fuel " + unit.fuel() : "")
        + (overLand ? " over land" : "");
  }

  private void writeIf(boolean needed, String line) {
    if (needed) {
      lines.add(line);
    }
  }
}
