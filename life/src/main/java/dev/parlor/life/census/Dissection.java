package dev.parlor.life.census;

import dev.parlor.life.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Cuts a periodic pattern into as many parts as can each run alone just as they do together. Two
 * blocks side by side come apart; the halves of an aircraft carrier do not.
 *
 * <p>A live cell belongs with its live neighbors, and with those of the generation before. That
 * leaves only the cells that stay dead between two parts. If one part alone would give birth there,
 * it needs one of the others, and each is tried.
 */
final class Dissection {
  /** After this many choices the first will do: the parts are still sound, if not the smallest. */
  private static final int MAX_CHOICES = 1000;

  private static final long[] NEIGHBORHOOD = IntStream.range(0, 9)
      .mapToLong(place -> Shape.pack(place % 3 - 1, place / 3 - 1))
      .toArray();

  private final Rule rule;
  /** For each dead cell with live neighbors in several parts, those neighbors. */
  private final List<int[]> junctions = new ArrayList<>();

  private int choiceCount;

  private Dissection(Rule rule) {
    this.rule = rule;
  }

  /** Returns the parts of the first of a cycle's phases. */
  static List<Shape> parts(Cycle cycle, List<Shape> phases) {
    // The live cells of all phases are numbered in one series.
    Partition partition = new Partition(phases.stream().mapToInt(Shape::size).sum());
    Dissection dissection = new Dissection(cycle.rule());
    Shape again = cycle.start().map(cell -> cell + Shape.pack(cycle.dx(), cycle.dy()));
    int first = 0;
    for (int time = 0; time < phases.size(); time++) {
      Shape now = phases.get(time);
      boolean isLast = time == phases.size() - 1;
      dissection.link(
          new Phase(now, first),
          isLast ? new Phase(again, 0) : new Phase(phases.get(time + 1), first + now.size()),
          partition);
      first += now.size();
    }
    return dissection.finest(partition).divide(cycle.start());
  }

  /** A generation, and the number of its first cell. */
  private record Phase(Shape shape, int first) {
    int[] around(long cell) {
      int[] numbers = new int[NEIGHBORHOOD.length];
      int count = 0;
      for (long offset : NEIGHBORHOOD) {
        int index = shape.indexOf(cell + offset);
        if (index >= 0) {
          numbers[count++] = first + index;
        }
      }
      return Arrays.copyOf(numbers, count);
    }
  }

  private void link(Phase now, Phase next, Partition partition) {
    for (int index = 0; index < now.shape.size(); index++) {
      for (long offset : NEIGHBORHOOD) {
        long cell = now.shape.cell(index) + offset;
        int nextIndex = next.shape.indexOf(cell);
        int nowIndex = now.shape.indexOf(cell);
        if (nextIndex >= 0) {
          partition.join(now.first + index, next.first + nextIndex);
        } else if (nowIndex >= 0) {
          partition.join(now.first + index, now.first + nowIndex);
        } else {
          int[] neighbors = now.around(cell);
          if (neighbors.length > 1 && neighbors[0] == now.first + index) {
            junctions.add(neighbors);
          }
        }
      }
    }
  }

  /** Joins sets until none would give a birth that the whole does not. */
  private Partition finest(Partition partition) {
    int[] need = narrowestNeed(partition);
    while (need.length == 2 || (need.length > 2 && choiceCount >= MAX_CHOICES)) {
      partition.join(need[0], need[1]);
      need = narrowestNeed(partition);
    }
    Partition best = partition;
    for (int choice = 1; choice < need.length; choice++) {
      choiceCount++;
      Partition joined = partition.copy();
      joined.join(need[0], need[choice]);
      Partition finished = finest(joined);
      if (choice == 1 || finished.setCount() > best.setCount()) {
        best = finished;
      }
    }
    return best;
  }

  /** Returns a set that cannot run alone and then the sets that could help it, or nothing. */
  private int[] narrowestNeed(Partition partition) {
    int[] narrowest = {};
    for (int[] junction : junctions) {
      for (int member : junction) {
        int set = partition.setOf(member);
        int ownCount = 0;
        for (int other : junction) {
          ownCount += partition.setOf(other) == set ? 1 : 0;
        }
        if (rule.isBorn(ownCount)) {
          int[] need = IntStream.concat(IntStream.of(set), Arrays.stream(junction))
              .map(partition::setOf)
              .distinct()
              .toArray();
          if (need.length == 2) {
            return need;
          }
          narrowest = narrowest.length == 0 || need.length < narrowest.length ? need : narrowest;
        }
      }
    }
    return narrowest;
  }
}
