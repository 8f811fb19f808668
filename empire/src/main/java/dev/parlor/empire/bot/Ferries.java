package dev.parlor.empire.bot;

import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Town;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.world.Regions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where idle armies and empty transports meet. Each stretch of land advertises its spare armies
 * along its shore; a transport books some and names a beach; and the armies walk there.
 */
final class Ferries {
  /** How many armies a city with no local work is expected to add while a transport comes. */
  private static final int ARMIES_EXPECTED = 3;

  private static final int MAX_WALK = 20;

  /** The spare armies of one stretch of land. */
  static final class Depot {
    private final List<Integer> armies = new ArrayList<>();
    private final List<Integer> cities = new ArrayList<>();
    private final Map<Integer, Integer> seatsByBeach = new HashMap<>();
    private int booked;

    /** Returns the armies that stand ready, and that no transport has booked. */
    int ready() {
      return Math.max(0, armies.size() - booked);
    }

    int expected() {
      return Math.max(0, armies.size() + ARMIES_EXPECTED * cities.size() - booked);
    }

    int seatsAt(int beach) {
      return seatsByBeach.getOrDefault(beach, 0);
    }

    boolean hasSeats() {
      return !seatsByBeach.isEmpty();
    }

    void book(int beach, int seats) {
      booked += seats;
      seatsByBeach.merge(beach, seats, Integer::sum);
    }

    void takeSeat(int beach) {
      seatsByBeach.computeIfPresent(beach, (key, seats) -> seats == 1 ? null : seats - 1);
    }
  }

  private final Situation situation;
  private final Regions lands;
  private final Map<Integer, Depot> depots = new TreeMap<>();
  private final @Nullable Depot[] depotByBeach;
  private final int[] walks;

  Ferries(Situation situation, Campaign campaign) {
    this.situation = situation;
    this.lands = situation.atlas.lands();
    this.depotByBeach = new Depot[situation.size().span()];
    this.walks = new int[situation.size().span()];
    for (Unit army : campaign.idleArmies()) {
      depotAt(army.at()).armies.add(army.at());
    }
    for (Town city : situation.side().cities()) {
      if (city.building() == PieceType.ARMY && !campaign.needsArmiesFrom(city.at())) {
        depotAt(city.at()).cities.add(city.at());
      }
    }
    depots.values().forEach(this::advertise);
  }

  /** Returns the depot of a land square, or of the largest stretch of land beside a city. */
  Depot depotAt(int square) {
    return depots.computeIfAbsent(landOf(lands, square), land -> new Depot());
  }

  static int landOf(Regions lands, int square) {
    if (lands.at(square) != Regions.NONE) {
      return lands.at(square);
    }
    int largest = Regions.NONE;
    for (int way = 0; way < Squares.AROUND; way++) {
      int land = lands.at(Squares.neighbor(square, way));
      if (lands.size(land) > lands.size(largest)) {
        largest = land;
      }
    }
    return largest;
  }

  private void advertise(Depot depot) {
    Flood flood = situation.flood.over(Atlas.LAND);
    (depot.armies.isEmpty() ? depot.cities : depot.armies).forEach(flood::from);
    for (int at = flood.next(MAX_WALK); at != Squares.NONE; at = flood.next(MAX_WALK)) {
      if (situation.atlas.is(at, Atlas.SEA)
          && (depotByBeach[at] == null || flood.distance(at) < walks[at])) {
        depotByBeach[at] = depot;
        walks[at] = flood.distance(at);
      }
    }
  }

  @Nullable
  Depot depotBeside(int beach) {
    return depotByBeach[beach];
  }

  /** Returns the steps that the nearest spare army needs to board at a beach. */
  int walkTo(int beach) {
    return walks[beach];
  }
}
