package dev.parlor.empire.bot;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Town;
import dev.parlor.empire.model.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Shares out the places at objectives, nearest first. Cities bid too, with the armies that they are
 * about to build, so that no transport is sent where local forces will soon do.
 */
final class Auction {
  /**
   * How much farther, in steps, an army goes to be first at one objective than second at another.
   */
  private static final int LATER_PLACE_PENALTY = 5;

  /** The most turns ahead that a city's future armies are counted on. */
  private static final int HORIZON = 22;

  /** How many places may be left to future armies, whose city could fall before they exist. */
  private static final int FUTURE_PLACES = 2;

  private static final int MAX_WALK = 30;
  private static final int MAX_BIDDERS = 12;
  /** How much longer than the shortest walk from the sea a landing may make it. */
  private static final int BEACH_SLACK = 3;

  /** An army on the map has its number; a future one has a negative key made from its city. */
  private record Bid(int cost, int army, int city, Objective objective, int place) {}

  private final Situation situation;
  private final Map<Integer, List<Unit>> armiesBySquare = new HashMap<>();
  private final List<Bid> bids = new ArrayList<>();
  private final Set<Integer> spent = new HashSet<>();
  private final Map<Integer, Objective> assignments = new HashMap<>();
  private final Set<Integer> committedCities = new HashSet<>();

  Auction(Situation situation, List<Unit> armies) {
    this.situation = situation;
    for (Unit army : armies) {
      armiesBySquare.computeIfAbsent(army.at(), square -> new ArrayList<>()).add(army);
    }
  }

  /** Walks out from an objective, noting its beaches and taking bids. */
  void offer(Objective objective) {
    Flood flood = situation.flood.over(Atlas.LAND).from(objective.square);
    Atlas atlas = situation.atlas;
    int longestWalk = MAX_WALK;
    int bidders = objective.kind == Objective.Kind.FRONTIER ? MAX_BIDDERS : 0;
    for (int at = flood.next(MAX_WALK); at != Squares.NONE; at = flood.next(MAX_WALK)) {
      int walk = flood.distance(at);
      if (atlas.is(at, Atlas.SEA)) {
        if (walk <= longestWalk && atlas.isOpenSea(at)) {
          longestWalk = Math.min(longestWalk, walk + BEACH_SLACK);
          objective.beaches.add(new Objective.Beach(at, walk));
        }
        continue;
      }
      boolean city = atlas.is(at, Atlas.OWN_CITY);
      if (city) {
        objective.neighbors.add(at);
        bidForCity(requireNonNull(situation.side().city(at)), objective, walk);
      }
      if (bidders < MAX_BIDDERS && (city || situation.side().holds(at))) {
        for (Unit army : armiesBySquare.getOrDefault(at, List.of())) {
          bid(walk, army.number(), Squares.NONE, objective);
          bidders++;
        }
      }
    }
  }

  private void bidForCity(Town city, Objective objective, int walk) {
    if (city.building() != null && city.building() != PieceType.ARMY) {
      return;
    }
    int interval = PieceType.ARMY.buildTurns();
    int arrival = walk + (city.building() == null ? interval : city.turnsLeft());
    for (int batch = 0; arrival + batch * interval <= HORIZON; batch++) {
      bid(arrival + batch * interval, -(city.at() * HORIZON + batch), city.at(), objective);
    }
  }

  private void bid(int turns, int army, int city, Objective objective) {
    int places = Math.min(objective.wanted(), city == Squares.NONE ? MAX_BIDDERS : FUTURE_PLACES);
    for (int place = 0; place < places; place++) {
      bids.add(new Bid(turns + place * LATER_PLACE_PENALTY, army, city, objective, place));
    }
  }

  /** Accepts the cheapest of the bids so far. */
  void settle() {
    bids.sort(comparingInt(Bid::cost));
    for (Bid bid : bids) {
      if (bid.objective().committed() == bid.place() && spent.add(bid.army())) {
        bid.objective().commit(1);
        if (bid.city() == Squares.NONE) {
          assignments.put(bid.army(), bid.objective());
        } else {
          committedCities.add(bid.city());
        }
      }
    }
    bids.clear();
  }

  @Nullable
  Objective objectiveOf(Unit army) {
    return assignments.get(army.number());
  }

  /** Returns whether an objective counts on armies that a city has yet to build. */
  boolean countsOn(int city) {
    return committedCities.contains(city);
  }
}
