package dev.parlor.life.census;

import dev.parlor.core.internal.Controls;
import dev.parlor.life.Rule;
import dev.parlor.life.kernel.WordRule;
import java.util.List;
import java.util.Optional;

/**
 * Runs soups until they settle. Thread-safe.
 *
 * <p>The proof that a soup has settled costs as much as hundreds of generations. So it is tried
 * when the number of changing cells falls into a rhythm, and otherwise only now and then.
 */
final class Incubator {
  private static final int MAX_CELLS = 20_000;
  private static final int GENERATIONS_PER_CHECKPOINT = 4096;
  /** After a failed proof, a soup first ages by this fraction. */
  private static final int RETRY_DIVISOR = 16;

  /** Watches a series for a repeat at some lag. */
  private static final class Rhythm {
    private final int[] recent;
    private int next;
    private int repeats;

    Rhythm(int lag) {
      this.recent = new int[lag];
    }

    /** Adds a value, and returns whether a whole lag has now come round the same. */
    boolean holdsWith(int value) {
      repeats = recent[next] == value ? repeats + 1 : 0;
      recent[next] = value;
      next = next + 1 == recent.length ? 0 : next + 1;
      return repeats >= recent.length;
    }
  }

  /** In steps. The short lag suits periods 1 to 4, and the long one 5, 8, 15 and 30 too. */
  private static final int SHORT_LAG = 6;

  private static final int LONG_LAG = 60;

  private final WordRule circuit;
  private final Separator separator;
  private final long generationLimit;
  private final Controls controls;

  Incubator(Rule rule, long generationLimit, Controls controls) {
    this.circuit = WordRule.of(rule);
    this.separator = new Separator(rule);
    this.generationLimit = generationLimit;
    this.controls = controls;
  }

  /** Returns the apgcode of each object that a soup leaves, or empty if it does not settle. */
  Optional<List<String>> debrisOf(Shape soup) {
    Dish dish = new Dish(circuit, soup);
    Rhythm quick = new Rhythm(SHORT_LAG);
    Rhythm slow = new Rhythm(LONG_LAG);
    int nextTry = 0;
    for (int age = Dish.GENERATIONS_PER_STEP;
        age <= generationLimit;
        age += Dish.GENERATIONS_PER_STEP) {
      int flipCount = dish.step();
      if (dish.cellCount() > MAX_CELLS) {
        return Optional.empty();
      }
      boolean isQuick = quick.holdsWith(flipCount);
      boolean isSlow = slow.holdsWith(flipCount);
      boolean isCheckpoint = age % GENERATIONS_PER_CHECKPOINT == 0;
      if (isCheckpoint) {
        controls.checkNotStopped();
        // Drops the empty tiles that gliders leave behind.
        dish = new Dish(circuit, dish.cells());
      }
      if (isCheckpoint || (age >= nextTry && (isQuick || isSlow || flipCount == 0))) {
        Optional<List<String>> objects = separator.objectsOf(dish.cells());
        if (objects.isPresent()) {
          return objects;
        }
        nextTry = age + 2 * SHORT_LAG + age / RETRY_DIVISOR;
      }
    }
    return separator.objectsOf(dish.cells());
  }
}
