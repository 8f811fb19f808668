package dev.parlor.empire.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.parlor.empire.rules.SideInvariants.require;

import dev.parlor.core.Outcome;
import dev.parlor.empire.Terrain;
import dev.parlor.empire.model.Clock;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.War;
import dev.parlor.empire.model.World;

/** Checks that two sides, each sound by itself, agree with the world and with each other. */
public final class WarInvariants {
  private WarInvariants() {}

  /** Throws {@link IllegalArgumentException}, naming the first thing that cannot be. */
  public static void check(War war) {
    for (int square : war.world().size().squares()) {
      checkSquare(war, square);
    }
    Side mover = war.side(war.clock().mover());
    mover.cities().forEach(city -> checkSightAround(war, city.at()));
    mover.units().forEach(unit -> checkSightAround(war, unit.at()));
    checkOutcome(war);
  }

  private static void checkSquare(War war, int square) {
    Terrain ground = war.world().ground(square);
    require(
        !ground.isCity() || war.world().size().isInside(square),
        square,
        "is on the edge, and cannot hold a city");
    require(
        !war.first().holds(square) || !war.second().holds(square),
        square,
        "holds pieces of both sides");
    for (int seat = 0; seat < War.SEATS; seat++) {
      Terrain remembered = war.side(seat).chart().terrain(square);
      require(
          remembered == Terrain.UNEXPLORED || World.groundOf(remembered) == ground,
          square,
          "is remembered as another terrain than it has");
      if (remembered == Terrain.OWN_CITY || remembered == Terrain.ENEMY_CITY) {
        require(
            (war.side(War.enemyOf(seat)).city(square) != null)
                == (remembered == Terrain.ENEMY_CITY),
            square,
            "holds a city whose owner the sides disagree about");
      }
    }
  }

  /** The rules judge a step by the mover's map, so that map must be true around its pieces. */
  private static void checkSightAround(War war, int center) {
    Side own = war.side(war.clock().mover());
    Side enemy = war.side(War.enemyOf(war.clock().mover()));
    for (int way = 0; way < Squares.AROUND; way++) {
      int square = Squares.neighbor(center, way);
      require(
          own.chart().terrain(square) == Sight.terrain(war.world(), own, enemy, square)
              && own.chart().enemy(square) == Sight.visiblePiece(enemy, square),
          square,
          "is in the mover's sight, yet differs on the mover's map");
    }
  }

  private static void checkOutcome(War war) {
    Clock clock = war.clock();
    Outcome result = clock.result();
    if (result == null) {
      return;
    }
    Outcome defeat = Endings.byDefeat(war.first(), war.second());
    boolean atLimit = clock.isLastToMove(war.options());
    boolean possible = defeat != null
        ? result.equals(defeat)
        : result.equals(Endings.byResignation(war.first(), war.second(), clock.mover()))
            || (atLimit && result.equals(Endings.byCities(war.first(), war.second())));
    checkArgument(possible, "this position cannot have the outcome: %s", result);
  }
}
