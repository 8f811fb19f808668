package dev.parlor.empire.bot;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import dev.parlor.empire.PieceType;
import dev.parlor.empire.Terrain;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.world.Regions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One turn's plan for the war on land. Armies go to the objectives that they win at auction, others
 * explore, and the rest are idle, and so free to be shipped to the objectives still in want.
 */
final class Campaign {
  /** The oldest sighting of an enemy army that is worth acting on. */
  private static final int FRESH_ROUNDS = 3;

  private static final int ARMIES_PER_REINFORCEMENT = 2;
  private static final int MAX_REINFORCEMENTS = 9;

  private static final int FUSSINESS = 130;
  private static final int MAX_EXPLORING_COST = 16;
  /** The least worth of a stretch of frontier that armies are shipped or built for. */
  private static final int MIN_FRONTIER_WORTH = 32;

  private static final int MIN_HIDING_WORTH = 12;
  /** How far around its goal an explorer has the frontier to itself. */
  private static final int EXPLORER_ROOM = 1;

  private final Situation situation;
  private final Auction auction;
  private final List<Objective> objectives = new ArrayList<>();
  private final Map<Integer, Integer> goals = new HashMap<>();
  private final List<Unit> busy = new ArrayList<>();
  private final List<Unit> idle = new ArrayList<>();
  private final BitSet spokenFor = new BitSet();
  private final Set<Integer> neededCities = new HashSet<>();

  Campaign(Situation situation) {
    this.situation = situation;
    List<Unit> armies = situation.units(PieceType.ARMY).stream()
        .filter(army -> !army.isAboard())
        .toList();
    this.auction = new Auction(situation, armies);
    offerTargets();
    List<Integer> frontier = frontier();
    int[] toFrontier = distancesTo(frontier);
    for (Unit army : armies) {
      assign(army, toFrontier[army.at()] <= MAX_EXPLORING_COST);
    }
    // Those in front move first, and those in cities last, so that each makes room for the next.
    busy.sort(comparingInt(army -> Squares.distance(army.at(), goalOf(army))));
    idle.sort(Comparator.comparing(situation.side()::isInCity));
    offerFrontier(frontier);
    for (Objective objective : objectives) {
      if (objective.shortfall() > 0 && !objective.neighbors.isEmpty()) {
        neededCities.add(objective.neighbors.get(0));
      }
    }
  }

  private void offerTargets() {
    int[] cities = situation.atlas.foreignCities();
    // What the enemy has lost it can retake, so a side with armies to spare sends plenty.
    int reinforcements = Math.min(
        MAX_REINFORCEMENTS,
        situation.side().count(PieceType.ARMY) / (ARMIES_PER_REINFORCEMENT * (cities.length + 1)));
    for (int city : cities) {
      boolean hostile = situation.side().chart().terrain(city) == Terrain.ENEMY_CITY;
      offer(
          hostile
              ? new Objective(Objective.Kind.ENEMY_CITY, city, reinforcements)
              : new Objective(Objective.Kind.NEUTRAL_CITY, city, 0));
    }
    int maxAge = situation.curiosity.isMoppingUp() ? Integer.MAX_VALUE : FRESH_ROUNDS;
    for (int army : situation.sightings(type -> type == PieceType.ARMY, maxAge)) {
      offer(new Objective(Objective.Kind.ENEMY_ARMY, army, 0));
    }
    auction.settle();
  }

  private void offerFrontier(List<Integer> frontier) {
    int least = situation.curiosity.isMoppingUp() ? MIN_HIDING_WORTH : MIN_FRONTIER_WORTH;
    for (int square : frontier) {
      if (!spokenFor.get(square) && situation.curiosity.discoveryAt(square) >= least) {
        reserveAround(square);
        offer(new Objective(Objective.Kind.FRONTIER, square, 0));
      }
    }
    auction.settle();
  }

  private void offer(Objective objective) {
    objectives.add(objective);
    auction.offer(objective);
  }

  /** Returns the land from which there is something to discover. */
  private List<Integer> frontier() {
    List<Integer> frontier = new ArrayList<>();
    for (int square = 0; square < situation.size().span(); square++) {
      if (situation.atlas.is(square, Atlas.LAND)
          && explorationPenalty(square) < MAX_EXPLORING_COST) {
        frontier.add(square);
      }
    }
    return frontier;
  }

  private int[] distancesTo(List<Integer> squares) {
    Flood flood = situation.flood.over(Atlas.LAND);
    squares.forEach(flood::from);
    return flood.distances(MAX_EXPLORING_COST);
  }

  private void assign(Unit army, boolean nearFrontier) {
    Objective objective = auction.objectiveOf(army);
    int goal = objective != null ? objective.square : Squares.NONE;
    if (objective == null && nearFrontier) {
      goal = claimFrontier(army);
    }
    if (goal == Squares.NONE) {
      idle.add(army);
    } else {
      goals.put(army.number(), goal);
      busy.add(army);
    }
  }

  private int claimFrontier(Unit army) {
    Flood flood = situation.searchFrom(army);
    int goal = flood.cheapest(
        MAX_EXPLORING_COST,
        at -> situation.atlas.is(at, Atlas.LAND) && !spokenFor.get(at)
            ? explorationPenalty(at)
            : Flood.NEVER);
    if (goal != Squares.NONE) {
      reserveAround(goal);
    }
    return goal;
  }

  private int explorationPenalty(int square) {
    return Curiosity.penalty(situation.curiosity.discoveryAt(square), FUSSINESS);
  }

  private void reserveAround(int square) {
    Regions lands = situation.atlas.lands();
    situation.atlas.forEachWithin(square, EXPLORER_ROOM, near -> {
      if (lands.at(near) == lands.at(square)) {
        spokenFor.set(near);
      }
    });
  }

  List<Objective> objectives() {
    return objectives;
  }

  List<Unit> busyArmies() {
    return busy;
  }

  List<Unit> idleArmies() {
    return idle;
  }

  int goalOf(Unit busyArmy) {
    return requireNonNull(goals.get(busyArmy.number()));
  }

  /** Returns whether there is work within walking distance for the armies that a city builds. */
  boolean needsArmiesFrom(int city) {
    return auction.countsOn(city) || neededCities.contains(city);
  }
}
