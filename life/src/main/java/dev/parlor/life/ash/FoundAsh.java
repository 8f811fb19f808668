package dev.parlor.life.ash;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.internal.Controls;
import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.MemoryAccount;
import dev.parlor.life.Ash;
import dev.parlor.life.Cell;
import dev.parlor.life.LifeObject;
import dev.parlor.life.Population;
import dev.parlor.life.Region;
import dev.parlor.life.object.Apgcodes;
import dev.parlor.life.object.CellList;
import dev.parlor.life.object.KnownObject;
import dev.parlor.life.state.TreePopulation;
import dev.parlor.life.tree.Quadtree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** The implementation of {@link Ash}. */
public record FoundAsh(long lifespan, List<LifeObject> objects) implements Ash {
  private static final int MAX_CELLS = 5_000_000;

  private record Placed(KnownObject object, CellList cells) {}

  public static Optional<Ash> of(Population population, long generationLimit, Controls controls) {
    checkArgument(
        population.grid().isUnbounded(),
        "ash is found on the unbounded plane, not on a %s",
        population.grid());
    Apgcodes.checkCanName(population.rule());
    checkArgument(generationLimit >= 0, "the generation limit is negative: %s", generationLimit);
    Quadtree cells = TreePopulation.of(population).tree();
    Limits.checkAtMost("the pattern's cell count", cells.root().count(), MAX_CELLS);
    Limits.checkAtMost("the pattern's side", cells.longerSide(), CellList.MAX_SIDE);
    long limit = Math.min(generationLimit, Region.LIMIT - population.age());
    Stabilizer stabilizer =
        Stabilizer.of(population.rule(), limit, MAX_CELLS, reportingOnlyGains(controls));
    Checkpoints checkpoints = new Checkpoints();
    return SoupBatch.settle(population, stabilizer, checkpoints)
        .map(settled -> of(
            population,
            settled,
            stabilizer.lifespanOf(population, settled, checkpoints.toList()),
            controls));
  }

  /** A pattern starts again if its board runs out of memory, but its progress must not go back. */
  private static Controls reportingOnlyGains(Controls controls) {
    AtomicLong reached = new AtomicLong();
    return controls.withProgress(progress -> {
      if (progress.done() >= reached.get()) {
        reached.set(progress.done());
        controls.report(progress);
      }
    });
  }

  private static Ash of(
      Population start, SettledPattern settled, long lifespan, Controls controls) {
    List<Placed> placed = new ArrayList<>();
    for (Cluster cluster : settled.clusters()) {
      for (Behavior.Part part : cluster.behavior().parts()) {
        placed.add(new Placed(part.object(), cluster.cellsOf(part, lifespan - settled.provedAt())));
      }
    }
    placed.sort(Comparator.comparingLong(object -> object.cells.cell(0)));
    TreePopulation blank = TreePopulation.of(
        Population.empty().withRule(start.rule()).withAge(start.age() + lifespan));
    Cell origin = CellList.centerOf(start);
    List<LifeObject> objects = new ArrayList<>();
    try (MemoryAccount memory = MemoryAccount.open("the objects of the ash", controls)) {
      for (Placed next : placed) {
        controls.checkNotStopped();
        Quadtree cells = next.cells.toTree(origin, memory);
        objects.add(next.object.at(blank.with(cells)));
      }
    }
    return new FoundAsh(lifespan, List.copyOf(objects));
  }

  @Override
  public String toString() {
    return objects.size() + (objects.size() == 1 ? " object" : " objects") + " after " + lifespan
        + (lifespan == 1 ? " generation" : " generations");
  }
}
