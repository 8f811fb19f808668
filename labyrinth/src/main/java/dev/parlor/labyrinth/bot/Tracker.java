package dev.parlor.labyrinth.bot;

import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Announcement;
import dev.parlor.labyrinth.Direction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Works out where a rival is likely to be, by playing its trail from every square of a sketch at
 * once. All the squares that the sketch lacks count as one place, elsewhere, whose walls and
 * terrain are a matter of chance.
 */
final class Tracker {
  /** That a side is no longer as the bot saw it. */
  private static final double CHANGED = 0.05;

  /** That a step from a square nobody has seen meets no wall, inner or outer. */
  private static final double OPEN_ELSEWHERE = 0.55;

  /** That the rival is not where the sketch and its trail say. */
  private static final double MISTAKEN = 1e-4;

  /** A bullet is followed until its chance of still flying is this low. */
  private static final double NEGLIGIBLE = 0.1;

  private final Sketch sketch;
  private final Odds odds;
  private final Set<Shot> misses;
  private final List<Spot> squares;
  private final int unknownCount;
  private Map<Spot, Double> chances = new LinkedHashMap<>();
  private double elsewhere;

  Tracker(Sketch sketch, Odds odds, Rival rival) {
    this.sketch = sketch;
    this.odds = odds;
    this.misses = rival.misses;
    this.squares = sketch.find(cell -> Cell.ground(cell) != Ground.UNKNOWN);
    this.unknownCount = Math.max(1, odds.squares - squares.size());
    squares.forEach(square -> chances.put(square, 1.0));
    elsewhere = unknownCount;
    rival.trail.forEach(this::follow);
    for (Shot miss : misses) {
      // Fragments may have been joined since the shot.
      if (miss.from().fragment() < sketch.fragments().size()) {
        lineOfFire(miss)
            .forEach(
                (spot, reach) -> chances.computeIfPresent(spot, (at, was) -> was * (1 - reach)));
      }
    }
    normalize();
  }

  /** Returns the chance that a shot hits the rival. One that has just missed would miss again. */
  double hitChance(Shot shot) {
    double chance = 0;
    if (!misses.contains(shot)) {
      for (Map.Entry<Spot, Double> reach : lineOfFire(shot).entrySet()) {
        chance += reach.getValue() * chances.getOrDefault(reach.getKey(), 0.0);
      }
    }
    return chance;
  }

  /** Returns the squares ahead of a shot, each with the chance that no wall stops it short. */
  private Map<Spot, Double> lineOfFire(Shot shot) {
    Map<Spot, Double> line = new LinkedHashMap<>();
    double reach = 1;
    for (Spot spot = shot.from(); sketch.ground(spot) != Ground.UNKNOWN && reach > NEGLIGIBLE; ) {
      reach *= openChance(spot, shot.direction());
      spot = spot.next(shot.direction());
      line.put(spot, reach);
    }
    return line;
  }

  private void follow(Announcement heard) {
    Direction direction = heard.action().flatMap(Action::direction).orElse(null);
    Ground ground =
        heard.terrain().map(terrain -> Ground.heard(terrain, false)).orElse(Ground.UNKNOWN);
    if (heard.kind() == Announcement.Kind.BUMPED && direction != null) {
      chances.replaceAll((spot, chance) -> chance * (1 - openChance(spot, direction)));
      elsewhere *= 1 - OPEN_ELSEWHERE;
    } else if (ground == Ground.UNKNOWN) { // In the field.
      chances.clear();
    } else if (direction != null) {
      step(direction, ground);
    } else if (chances.keySet().removeIf(spot -> !sketch.ground(spot).fits(ground))) {
      elsewhere *= unseenChance(ground);
    }
    normalize();
  }

  private void step(Direction direction, Ground ground) {
    Map<Spot, Double> before = chances;
    chances = new LinkedHashMap<>();
    double onEachUnknown = elsewhere / unknownCount;
    double astray = elsewhere * OPEN_ELSEWHERE;
    for (Map.Entry<Spot, Double> entry : before.entrySet()) {
      double chance = entry.getValue() * openChance(entry.getKey(), direction);
      astray += arrive(sketch.landing(entry.getKey(), direction), ground, chance);
    }
    for (Spot square : squares) {
      Spot behind = square.next(direction.opposite());
      if (sketch.ground(behind) == Ground.UNKNOWN) {
        double chance = onEachUnknown * openChance(square, direction.opposite());
        arrive(sketch.landing(behind, direction), ground, chance);
      }
    }
    // A jump or a river that the sketch lacks may still end on a square that it has.
    if (ground.isLandmark()) {
      for (Spot square : squares) {
        arrive(square, ground, astray / odds.squares);
      }
    }
    elsewhere = astray * unseenChance(ground);
  }

  /** Puts a chance on a square if the ground fits, or returns it if the square is not known. */
  private double arrive(@Nullable Spot spot, Ground ground, double chance) {
    if (spot == null) {
      return chance;
    }
    if (chance > 0 && sketch.ground(spot).fits(ground)) {
      boolean guessesForest = ground == Ground.FOREST && sketch.ground(spot) == Ground.DRY;
      chances.merge(spot, guessesForest ? chance / odds.squares : chance, Double::sum);
    }
    return 0;
  }

  private double unseenChance(Ground ground) {
    boolean isUnique = ground == Ground.ARSENAL || ground == Ground.EXIT || ground == Ground.FOREST;
    boolean isMapped = isUnique && squares.stream().anyMatch(spot -> sketch.ground(spot) == ground);
    return isMapped ? 0 : odds.of(ground);
  }

  private double openChance(Spot spot, Direction direction) {
    return switch (sketch.side(spot, direction)) {
      case OPEN, BROKEN -> 1 - CHANGED;
      case WALL -> CHANGED * (1 - sketch.rimChance(spot, direction, odds));
      case UNKNOWN -> (1 - Odds.WALL) * (1 - sketch.rimChance(spot, direction, odds));
      case OUTER, GAP -> 0;
    };
  }

  private void normalize() {
    elsewhere += MISTAKEN;
    double sum = elsewhere;
    for (double chance : chances.values()) {
      sum += chance;
    }
    double total = sum;
    chances.replaceAll((spot, chance) -> chance / total);
    elsewhere /= total;
  }
}
