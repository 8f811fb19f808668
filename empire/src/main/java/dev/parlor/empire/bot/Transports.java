package dev.parlor.empire.bot;

import static java.util.Objects.requireNonNull;

import com.google.common.primitives.ImmutableIntArray;
import dev.parlor.empire.Command;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Unit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Commands the transports and the armies aboard. A transport tops up while armies are close, then
 * sails for the nearest objective in want, lands only as many as that needs, and goes on with the
 * rest. With nowhere to land, it explores.
 */
final class Transports {
  /** By cargo, how many steps out of its way a transport goes for more. */
  private static final ImmutableIntArray PATIENCE = ImmutableIntArray.of(0, 4, 2, 1, 1, 1, 0);

  /** A landing this near comes before any topping up. */
  private static final int LANDING_AT_HAND = 10;

  /** Below this cargo a transport also waits for armies that are not yet built. */
  private static final int MIN_LOAD = 2;

  private static final int EMPTY_SEAT_PENALTY = 2;
  private static final int STEPS_PER_WALK = 2;
  private static final int EXPLORING_PENALTY = 5;
  private static final int FUSSINESS = 260;
  /** How near to its objective another must be for a transport's surplus to count toward it. */
  private static final int SAME_LANDING = 5;

  private static final int DANGER_RADIUS = 2;
  private static final int DANGER = 1000;

  private record Landing(Objective objective, int penalty) {}

  private final Situation situation;
  private final Campaign campaign;
  private final Ferries ferries;
  private final Map<Integer, List<Landing>> landings = new HashMap<>();
  private final BitSet beaches = new BitSet();
  private final BitSet dangerous = new BitSet();
  private final BitSet spokenFor = new BitSet();

  Transports(Situation situation, Campaign campaign, Ferries ferries) {
    this.situation = situation;
    this.campaign = campaign;
    this.ferries = ferries;
    for (Objective objective : campaign.objectives()) {
      if (objective.shortfall() > 0) {
        objective.beaches.forEach(beach -> addLanding(objective, beach));
      }
    }
    for (int warship : situation.sightings(Warships::isWarship, 1)) {
      situation.atlas.forEachWithin(warship, DANGER_RADIUS, dangerous::set);
    }
  }

  private void addLanding(Objective objective, Objective.Beach beach) {
    int penalty = objective.penalty() + STEPS_PER_WALK * (beach.walk() - 1);
    beaches.set(beach.square());
    landings
        .computeIfAbsent(beach.square(), square -> new ArrayList<>())
        .add(new Landing(objective, penalty));
  }

  /**
   * Orders the transports so that a distant one does not claim what a near one is about to take.
   */
  List<Unit> nearestToActionFirst() {
    return situation.units(PieceType.TRANSPORT).stream()
        .map(ship -> Map.entry(ship, distanceToAction(ship)))
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  private int distanceToAction(Unit ship) {
    IntStream places = ship.cargo().isEmpty()
        ? campaign.idleArmies().stream().mapToInt(Unit::at)
        : campaign.objectives().stream()
            .filter(objective -> objective.shortfall() > 0)
            .mapToInt(objective -> objective.square);
    return places.map(place -> Squares.distance(ship.at(), place)).min().orElse(Flood.NEVER);
  }

  /**
   * Returns the next command for a transport or its cargo. When it has none, it stakes its claim.
   */
  @Nullable
  Command command(Unit ship) {
    Unit army = armyWithStep(ship);
    Command attack = army == null ? null : Armies.attack(situation, army);
    if (attack != null) {
      return attack;
    }
    if (ship.cargo().isEmpty()) {
      return commandEmpty(ship);
    }
    Flood flood = situation.searchFrom(ship);
    int beach = flood.cheapest(LANDING_AT_HAND, this::landingPenalty);
    if (beach != Squares.NONE) {
      return deliver(ship, beach);
    }
    int pickup = ship.room() == 0 ? Squares.NONE : findTopUp(ship);
    if (pickup != Squares.NONE) {
      return fetch(ship, pickup);
    }
    int goal = situation
        .searchFrom(ship)
        .cheapest(
            Situation.ANY_DISTANCE, at -> Math.min(landingPenalty(at), explorationPenalty(at)));
    if (goal == Squares.NONE) {
      return ship.room() == 0 ? null : fetchOrExplore(ship);
    }
    return landingPenalty(goal) <= explorationPenalty(goal)
        ? deliver(ship, goal)
        : explore(ship, goal);
  }

  private @Nullable Command commandEmpty(Unit ship) {
    boolean damaged = ship.hits() < ship.type().maxHits();
    if (damaged && situation.side().isInCity(ship)) {
      return null;
    }
    Command toPort = damaged ? situation.headForPort(ship) : null;
    return toPort != null ? toPort : fetchOrExplore(ship);
  }

  private @Nullable Command fetchOrExplore(Unit ship) {
    int pickup = situation
        .searchFrom(ship)
        .cheapest(Situation.ANY_DISTANCE, square -> pickupPenalty(ship, square));
    if (pickup != Squares.NONE) {
      return fetch(ship, pickup);
    }
    return explore(
        ship,
        situation.searchFrom(ship).cheapest(Situation.ANY_DISTANCE, this::explorationPenalty));
  }

  private int findTopUp(Unit ship) {
    boolean light = ship.cargo().size() < MIN_LOAD;
    return situation.searchFrom(ship).cheapest(PATIENCE.get(ship.cargo().size()), square -> {
      Ferries.Depot depot = ferries.depotBeside(square);
      boolean supplied = depot != null && (light ? depot.expected() : depot.ready()) > 0;
      return supplied && situation.flood.isOpen(square) ? ferries.walkTo(square) : Flood.NEVER;
    });
  }

  private int pickupPenalty(Unit ship, int square) {
    Ferries.Depot depot = ferries.depotBeside(square);
    if (depot == null || depot.expected() == 0 || !situation.flood.isOpen(square)) {
      return Flood.NEVER;
    }
    return ferries.walkTo(square)
        + EMPTY_SEAT_PENALTY * Math.max(0, ship.room() - depot.expected());
  }

  private int landingPenalty(int square) {
    Landing landing = landingAt(square);
    return landing != null && situation.flood.isOpen(square) ? landing.penalty() : Flood.NEVER;
  }

  private @Nullable Landing landingAt(int square) {
    if (!beaches.get(square)) {
      return null;
    }
    Landing best = null;
    for (Landing landing : requireNonNull(landings.get(square))) {
      Objective objective = landing.objective();
      boolean wanted =
          objective.shortfall() > 0 && !situation.atlas.is(objective.square, Atlas.OWN_CITY);
      if (wanted && (best == null || landing.penalty() < best.penalty())) {
        best = landing;
      }
    }
    return best;
  }

  private int explorationPenalty(int square) {
    if (spokenFor.get(square) || !situation.flood.isOpen(square)) {
      return Flood.NEVER;
    }
    return EXPLORING_PENALTY
        + Curiosity.penalty(situation.curiosity.discoveryAt(square), FUSSINESS);
  }

  private @Nullable Command deliver(Unit ship, int beach) {
    Objective objective = requireNonNull(landingAt(beach)).objective();
    Command command = beach == ship.at() ? disembark(ship, objective) : sail(ship, beach);
    if (command == null) {
      int surplus = ship.cargo().size() - objective.commit(ship.cargo().size());
      for (Objective other : campaign.objectives()) {
        if (Squares.distance(objective.square, other.square) <= SAME_LANDING) {
          surplus -= other.commit(surplus);
        }
      }
    }
    return command;
  }

  private @Nullable Command disembark(Unit ship, Objective objective) {
    Unit army = armyWithStep(ship);
    Command ashore = army == null ? null : situation.approach(army, objective.square);
    if (ashore != null) {
      objective.commit(1);
    }
    return ashore;
  }

  private @Nullable Command fetch(Unit ship, int beach) {
    Command command = sail(ship, beach);
    if (command == null) {
      requireNonNull(ferries.depotBeside(beach)).book(beach, ship.room());
    }
    return command;
  }

  private @Nullable Command explore(Unit ship, int goal) {
    Command command = sail(ship, goal);
    if (command == null && goal != Squares.NONE) {
      situation.atlas.forEachWithin(goal, SAME_LANDING / 2, spokenFor::set);
    }
    return command;
  }

  private @Nullable Command sail(Unit ship, int goal) {
    return situation.stepToward(
        ship, goal, to -> situation.curiosity.discoveryAt(to) - (dangerous.get(to) ? DANGER : 0));
  }

  private @Nullable Unit armyWithStep(Unit ship) {
    for (int number : ship.cargo()) {
      Unit army = situation.side().unit(number);
      if (army.stepsLeft() > 0) {
        return army;
      }
    }
    return null;
  }
}
