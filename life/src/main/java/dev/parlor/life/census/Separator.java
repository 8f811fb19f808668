package dev.parlor.life.census;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.parlor.life.Rule;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Proves that a pattern has settled, and names its objects. Thread-safe.
 *
 * <p>The cells are gathered into clumps. If each clump is periodic when run alone, and no two can
 * ever come within reach of each other, then the whole does for ever what its clumps do. So a
 * glider counts as escaped only if it will miss everything, other gliders included.
 */
final class Separator {
  private static final int MAX_PERIOD = 256;
  /** Cells this close have a common neighbor. */
  private static final int REACH = 2;
  /** In some phases an oscillator falls into pieces: at most this far apart, and this many. */
  private static final int MAX_PIECE_DISTANCE = 16;

  private static final int MAX_PIECES = 6;
  /** The weight of a cached shape is in words, so each cache holds about 4 MiB. */
  private static final int CACHE_WEIGHT = 1 << 19;

  private static final int ENTRY_WEIGHT = 48;

  /** A periodic group of cells: where it will be, and the objects in it. */
  private record Behavior(Track track, List<String> apgcodes) {}

  private record Clump(Shape shape, Track track, List<String> apgcodes) {}

  private final Rule rule;
  // Soups leave the same few shapes again and again.
  private final Cache<Shape, Optional<Behavior>> behaviors = newCache();
  private final Cache<Shape, String> names = newCache();

  Separator(Rule rule) {
    this.rule = rule;
  }

  private static <V> Cache<Shape, V> newCache() {
    return CacheBuilder.newBuilder()
        .maximumWeight(CACHE_WEIGHT)
        .<Shape, V>weigher((shape, value) -> ENTRY_WEIGHT + shape.size())
        .build();
  }

  /** A loading cache would wrap what {@code compute} throws, and so disguise a cancellation. */
  private static <V> V recall(Cache<Shape, V> cache, Shape shape, Function<Shape, V> compute) {
    Shape anchored = shape.anchored();
    V value = cache.getIfPresent(anchored);
    if (value == null) {
      value = compute.apply(anchored);
      cache.put(anchored, value);
    }
    return value;
  }

  /** Returns the apgcode of each object, or empty if the pattern cannot be shown to be settled. */
  Optional<List<String>> objectsOf(Shape cells) {
    Deque<Shape> waiting = new ArrayDeque<>(clumpsOf(cells));
    List<Clump> apart = new ArrayList<>();
    while (!waiting.isEmpty()) {
      Optional<Clump> completed = complete(waiting.pop(), waiting, apart);
      if (completed.isEmpty()) {
        return Optional.empty();
      }
      Clump clump = completed.get();
      int met = firstMet(clump.track, apart);
      if (met < 0) {
        apart.add(clump);
      } else if (apart.get(met).track.keepsPaceWith(clump.track)) {
        // Neighbors may or may not touch in some phase. Running them together tells.
        waiting.push(clump.shape.plus(apart.remove(met).shape));
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(apart.stream().flatMap(clump -> clump.apgcodes.stream()).toList());
  }

  private static List<Shape> clumpsOf(Shape cells) {
    Partition partition = new Partition(cells.size());
    for (int index = 0; index < cells.size(); index++) {
      long cell = cells.cell(index);
      long firstInReach = cell - Shape.pack(REACH, REACH);
      for (int earlier = index - 1;
          earlier >= 0 && cells.cell(earlier) >= firstInReach;
          earlier--) {
        if (Math.abs(Shape.x(cells.cell(earlier)) - Shape.x(cell)) <= REACH) {
          partition.join(index, earlier);
        }
      }
    }
    return partition.divide(cells);
  }

  private static int firstMet(Track track, List<Clump> clumps) {
    for (int index = 0; index < clumps.size(); index++) {
      if (track.mayMeet(clumps.get(index).track)) {
        return index;
      }
    }
    return -1;
  }

  /** Returns a periodic clump, for which a piece may have to take in its nearest neighbors. */
  private Optional<Clump> complete(Shape piece, Deque<Shape> waiting, List<Clump> apart) {
    Shape shape = piece;
    for (int pieces = 1; pieces <= MAX_PIECES; pieces++) {
      Optional<Behavior> behavior = recall(behaviors, shape, this::study);
      if (behavior.isPresent()) {
        Track track = behavior.get().track.moved(shape.cell(0));
        return Optional.of(new Clump(shape, track, behavior.get().apgcodes));
      }
      Optional<Shape> nearest = takeNearest(shape, waiting, apart);
      if (nearest.isEmpty()) {
        break;
      }
      shape = shape.plus(nearest.get());
    }
    return Optional.empty();
  }

  private static Optional<Shape> takeNearest(Shape shape, Deque<Shape> waiting, List<Clump> apart) {
    List<Shape> others = new ArrayList<>(waiting);
    apart.forEach(clump -> others.add(clump.shape));
    Optional<Shape> nearest = others.stream()
        .filter(other -> distance(shape, other) <= MAX_PIECE_DISTANCE)
        .min(Comparator.comparingInt(other -> distance(shape, other)));
    nearest.ifPresent(taken -> {
      waiting.remove(taken);
      apart.removeIf(clump -> clump.shape.equals(taken));
    });
    return nearest;
  }

  private static int distance(Shape first, Shape second) {
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < first.size(); i++) {
      for (int j = 0; j < second.size(); j++) {
        long offset = first.cell(i) - second.cell(j);
        least = Math.min(least, Math.max(Math.abs(Shape.x(offset)), Math.abs(Shape.y(offset))));
      }
    }
    return least;
  }

  private Optional<Behavior> study(Shape shape) {
    return Cycle.find(shape, rule, MAX_PERIOD).map(cycle -> {
      List<Shape> phases = cycle.phases().toList();
      return new Behavior(
          Track.of(cycle, phases),
          Dissection.parts(cycle, phases).stream()
              .map(part -> recall(names, part, this::name))
              .toList());
    });
  }

  private String name(Shape part) {
    return Apgcodes.of(Cycle.find(part, rule, MAX_PERIOD).orElseThrow());
  }
}
