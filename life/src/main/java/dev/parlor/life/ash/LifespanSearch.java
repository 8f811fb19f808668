package dev.parlor.life.ash;

import dev.parlor.core.internal.Controls;
import dev.parlor.core.internal.MemoryAccount;
import dev.parlor.life.Grid;
import dev.parlor.life.Rule;
import dev.parlor.life.ash.Checkpoints.Checkpoint;
import dev.parlor.life.engine.Algorithm;
import dev.parlor.life.object.CellList;
import dev.parlor.life.run.Snapshot;
import dev.parlor.life.tree.Quadtree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Finds the generation at which a pattern settled, given a later one at which that was proved.
 *
 * <p>Each object of the settled pattern can be run backward. The lifespan is the first generation
 * from which the pattern always equals these rewound objects. Further back, a rewound spaceship may
 * collide with another object, and the lifespan must lie after the last such collision. From there
 * on, a pattern that equals the rewound objects once does so for ever, so bisection finds the first
 * time.
 */
final class LifespanSearch {
  /** The engine takes this many single steps sooner than it sets up a longer run. */
  private static final int MAX_SINGLE_STEPS = 8;

  private final SettledPattern settled;
  private final Rule rule;
  private final Controls controls;

  LifespanSearch(SettledPattern settled, Rule rule, Controls controls) {
    this.settled = settled;
    this.rule = rule;
    this.controls = controls;
  }

  /** Returns the lifespan, given the pattern at age 0 and perhaps at later ages, in order. */
  long run(List<Checkpoint> checkpoints) {
    long earliest = lastCollision() + 1;
    // The last checkpoint that is not known to be settled, and the first that is.
    int before = 0;
    int after = checkpoints.size();
    while (after - before > 1) {
      int middle = (before + after) >>> 1;
      Checkpoint checkpoint = checkpoints.get(middle);
      if (checkpoint.age() >= earliest && isRewound(checkpoint.cells().get(), checkpoint.age())) {
        after = middle;
      } else {
        before = middle;
      }
    }
    long latest = after < checkpoints.size() ? checkpoints.get(after).age() : settled.provedAt();
    Checkpoint start = checkpoints.get(before);
    return bisect(start, Math.max(earliest, start.age()), latest);
  }

  private long bisect(Checkpoint start, long earliest, long latest) {
    Quadtree unsettled = start.cells().get().toRunningTree();
    long unsettledAt = start.age();
    long low = earliest;
    long high = latest;
    while (low < high) {
      long middle = high - unsettledAt <= MAX_SINGLE_STEPS
          ? Math.min(unsettledAt + 1, high - 1)
          : (low + high) >>> 1;
      Quadtree cells = advance(unsettled, middle - unsettledAt);
      if (middle >= low && isRewound(cells, settled.clusters(), middle)) {
        high = middle;
      } else {
        low = Math.max(low, middle + 1);
        unsettled = cells;
        unsettledAt = middle;
      }
    }
    return high;
  }

  /** Returns the last generation in which the rewound objects disturb each other, or -1. */
  private long lastCollision() {
    try (MemoryAccount memory = MemoryAccount.open("finding the lifespan", controls)) {
      List<Encounter> encounters = new ArrayList<>();
      Encounter.visitAll(settled.clusters(), (double) -settled.provedAt(), -1, controls, next -> {
        memory.charge(Encounter.BYTES);
        return encounters.add(next);
      });
      encounters.sort(Comparator.comparingDouble(encounter -> -encounter.times().last()));
      return lastCollision(new ArrayDeque<>(encounters));
    }
  }

  /** Goes back from the proof, which is time 0, and skips the times that have no encounter. */
  private long lastCollision(Deque<Encounter> latestFirst) {
    List<Encounter> current = new ArrayList<>();
    for (long time = -1; !latestFirst.isEmpty() || !current.isEmpty(); time--) {
      if (current.isEmpty()) {
        time = Math.min(time, (long) Math.floor(latestFirst.getFirst().times().last()));
      }
      long generation = settled.provedAt() + time;
      if (generation < 0) {
        break;
      }
      double now = (double) time;
      while (!latestFirst.isEmpty() && latestFirst.getFirst().times().last() >= now) {
        current.add(latestFirst.removeFirst());
      }
      current.removeIf(encounter -> encounter.times().first() > now);
      if (!current.isEmpty() && collide(current, generation)) {
        return generation;
      }
    }
    return -1;
  }

  /** Returns whether the rewound clusters of some encounters disturb each other in a generation. */
  private boolean collide(List<Encounter> encounters, long generation) {
    Set<Cluster> near = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Encounter encounter : encounters) {
      near.add(encounter.one());
      near.add(encounter.other());
    }
    CellList cells = CellList.concat(rewound(near, generation));
    return cells.hasDuplicates()
        || !isRewound(advance(cells.toRunningTree(), 1), near, generation + 1);
  }

  private boolean isRewound(CellList cells, long generation) {
    return cells.equals(CellList.concat(rewound(settled.clusters(), generation)));
  }

  private boolean isRewound(Quadtree cells, Collection<Cluster> clusters, long generation) {
    List<CellList> objects = rewound(clusters, generation);
    long count = 0;
    for (CellList object : objects) {
      count += object.size();
    }
    return count == cells.root().count()
        && CellList.concat(objects).equals(CellList.ofRunningTree(cells));
  }

  private List<CellList> rewound(Collection<Cluster> clusters, long generation) {
    List<CellList> objects = new ArrayList<>();
    for (Cluster cluster : clusters) {
      for (Behavior.Part part : cluster.behavior().parts()) {
        objects.add(cluster.cellsOf(part, generation - settled.provedAt()));
      }
    }
    return objects;
  }

  private Quadtree advance(Quadtree cells, long generations) {
    return Algorithm.AUTOMATIC
        .advance(new Snapshot(cells, rule, Grid.plane()), generations, controls)
        .live();
  }
}
