package dev.parlor.life.census;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The numbers below some size, in sets that can be joined. A set goes by its lowest member. */
final class Partition {
  private final int[] parents;
  private int setCount;

  Partition(int size) {
    this(new int[size], size);
    Arrays.setAll(parents, member -> member);
  }

  private Partition(int[] parents, int setCount) {
    this.parents = parents;
    this.setCount = setCount;
  }

  Partition copy() {
    return new Partition(parents.clone(), setCount);
  }

  int setCount() {
    return setCount;
  }

  int setOf(int member) {
    int current = member;
    while (parents[current] != current) {
      parents[current] = parents[parents[current]];
      current = parents[current];
    }
    return current;
  }

  void join(int first, int second) {
    int firstSet = setOf(first);
    int secondSet = setOf(second);
    if (firstSet != secondSet) {
      parents[Math.max(firstSet, secondSet)] = Math.min(firstSet, secondSet);
      setCount--;
    }
  }

  /** Divides a shape whose cells are the lowest members. */
  List<Shape> divide(Shape whole) {
    int[] sizes = new int[whole.size()];
    for (int index = 0; index < whole.size(); index++) {
      sizes[setOf(index)]++;
    }
    long[][] cells = new long[whole.size()][];
    List<Shape> parts = new ArrayList<>();
    for (int index = whole.size() - 1; index >= 0; index--) {
      int set = setOf(index);
      if (cells[set] == null) {
        cells[set] = new long[sizes[set]];
      }
      cells[set][--sizes[set]] = whole.cell(index);
      if (index == set) {
        parts.add(Shape.of(cells[set]));
      }
    }
    return parts;
  }
}
