package dev.parlor.labyrinth.bot;

import dev.parlor.labyrinth.LabyrinthView;
import dev.parlor.labyrinth.Supplies;
import java.util.function.ToDoubleFunction;

/**
 * What the bot could do next, each priced in moves. The {@link Router} adds the way there and takes
 * the cheapest, so a price says how much farther the bot would walk for a sure treasure instead.
 */
final class Errands {
  static final double NEVER = Double.POSITIVE_INFINITY;

  /** Looking at a new square. Less promising looks cost more in proportion. */
  private static final double LOOK = 1;

  /** What any look costs more than a sure treasure, for each square of the labyrinth's side. */
  private static final double SEARCHING = 0.7;

  /** What it costs instead when the bot has a treasure and knows of the way out. */
  private static final double STRAYING = 4;

  /** Entering a river whose flow is not known, or a wormhole whose target is not. */
  private static final double RIVER_LOOK = 1.5;

  private static final double WORMHOLE_LOOK = 5;

  /** Feeling for the side exit, with a treasure and without. */
  private static final double LADEN_PROBE = 1;

  private static final double EMPTY_PROBE = 4;

  /** How much farther than for a look the bot walks for bullets, while a rival has a treasure. */
  private static final double REARMING_BONUS = 3;

  /** The same for a square from which to shoot that rival, and what the shot adds at certainty. */
  private static final double AMBUSH_BONUS = 6;

  private static final double AMBUSH = 2;

  /** The move that breaks a wall, and what the bomb might have saved later. */
  private static final double BREAKING = 1.2;

  /**
   * A rival may wall the Arsenal off, so the last bombs are kept for when there is no other way.
   */
  private static final int RESERVE = 2;

  /** What such a bomb costs, for each square of the side. */
  private static final double RESERVED_BOMB = 3;

  /** What a robbery sets the bot back, in moves for each square of the labyrinth. */
  private static final double ROBBERY = 0.5;

  /** After running out of errands this often with one treasure, the Forest is the only way on. */
  private static final int DOUBTS_BEFORE_FOREST = 3;

  private final Sketch sketch;
  private final Odds odds;
  private final Memory memory;
  private final Supplies supplies;
  private final ToDoubleFunction<Spot> ambushChance;
  private final boolean hasRivals;
  private final boolean seeksGap;
  private final double searching;
  private final double forestRisk;

  Errands(Sketch sketch, Memory memory, LabyrinthView view, ToDoubleFunction<Spot> ambushChance) {
    this.sketch = sketch;
    this.odds = memory.odds;
    this.memory = memory;
    this.supplies = view.supplies();
    this.ambushChance = ambushChance;
    boolean knowsExit =
        sketch.fragments().stream().anyMatch(piece -> piece.survey(odds).exitCount > 0);
    boolean knowsForest =
        sketch.fragments().stream().anyMatch(piece -> piece.survey(odds).forestCount > 0);
    this.hasRivals = view.names().size() > 1;
    this.seeksGap = view.hasSideExit() && !knowsExit;
    this.searching = odds.size * (memory.isLaden() && knowsExit ? STRAYING : SEARCHING);
    int cleared = sketch
        .find(cell -> Cell.ground(cell) != Ground.UNKNOWN && Cell.ground(cell) != Ground.DRY)
        .size();
    this.forestRisk = memory.isLaden() && !knowsForest
        ? ROBBERY * odds.squares / Math.max(1, odds.squares - cleared)
        : 0;
  }

  /** Returns what it costs to break a wall, beyond the step through it. */
  double breaking() {
    if (supplies.bombCount() == 0) {
      return NEVER;
    }
    return BREAKING
        + (hasRivals && supplies.bombCount() <= RESERVE ? RESERVED_BOMB * odds.size : 0);
  }

  /** Returns what it costs to come to rest on a square on the way to somewhere else. */
  double toll(Spot spot) {
    return switch (sketch.ground(spot)) {
      case UNKNOWN, DRY -> forestRisk;
      case FOREST ->
        memory.isLaden() && memory.doubtsWithThisTreasure() < DOUBTS_BEFORE_FOREST ? NEVER : 0;
      default -> 0;
    };
  }

  /** Returns the price of the best errand that ends on a known square. */
  double stopAt(Spot spot) {
    long cell = sketch.cell(spot);
    double price = memory.isLaden() ? deliverAt(cell) : searchAt(cell);
    if (Cell.ground(cell) == Ground.ARSENAL) {
      price = Math.min(price, restock());
    }
    double hit = ambushChance.applyAsDouble(spot);
    return hit > 0 ? Math.min(price, Math.max(0, searching - AMBUSH_BONUS + AMBUSH / hit)) : price;
  }

  /**
   * Returns the price of a step whose landing is not known, if it has a given chance to be made.
   */
  double lookAt(Spot entered, double openChance) {
    return searching
        + switch (sketch.ground(entered)) {
          case RIVER -> RIVER_LOOK / openChance;
          case WORMHOLE -> WORMHOLE_LOOK / openChance;
          default -> LOOK / openChance;
        };
  }

  /** Returns the price of going out through the gap. */
  double leave() {
    return memory.isLaden() ? 0 : NEVER;
  }

  /** Returns the price of trying a side that has a given chance to be on the rim. */
  double probe(double rimChance) {
    return seeksGap
        ? searching + (memory.isLaden() ? LADEN_PROBE : EMPTY_PROBE) / rimChance
        : NEVER;
  }

  private double deliverAt(long cell) {
    if (Cell.ground(cell) == Ground.EXIT) {
      return 0;
    }
    // Walking the map again is how a wrong one gets refuted.
    boolean unchecked =
        memory.doubtsWithThisTreasure() > 0 && Cell.visited(cell) < memory.era().hidings();
    return unchecked ? searching + odds.squares : NEVER;
  }

  private double searchAt(long cell) {
    if (Cell.ground(cell) == Ground.EXIT) {
      return NEVER;
    }
    return switch (Cell.loot(cell)) {
      case LYING -> 0;
      case UNVISITED -> searching + LOOK;
      case NONE, TAKEN -> {
        double hiddenHere = (double) (memory.era().hidings() - Cell.visited(cell)) / odds.squares;
        yield searching + LOOK * Math.max(1, odds.treasure / hiddenHere);
      }
    };
  }

  private double restock() {
    if (supplies.bulletCount() == 0 && memory.rivals().stream().anyMatch(rival -> rival.laden)) {
      return Math.max(0, searching - REARMING_BONUS);
    }
    return supplies.bombCount() == 0 ? searching : NEVER;
  }
}
