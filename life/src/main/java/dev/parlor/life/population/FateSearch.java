package dev.parlor.life.population;

import dev.parlor.core.Progress;
import dev.parlor.core.internal.Controls;
import dev.parlor.life.Fate;
import dev.parlor.life.Region;
import dev.parlor.life.engine.Algorithm;
import dev.parlor.life.tree.Budget;
import dev.parlor.life.tree.Leaf;
import dev.parlor.life.tree.Quadtree;
import dev.parlor.life.tree.Translation;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Runs a population until it dies out or repeats.
 *
 * <p>Only a fingerprint of each generation's shape is kept. When one comes up again, the earlier
 * generation is computed anew and compared in full, so a collision can never report a false cycle.
 */
final class FateSearch {
  private static final int BYTES_PER_GENERATION = 100;
  private static final int REPORT_INTERVAL = 64;

  private final TreePopulation start;
  private final Controls controls;
  private final Controls unwatched;
  private final Map<Long, Long> generationByShape = new HashMap<>();

  FateSearch(TreePopulation start, Controls controls) {
    this.start = start;
    this.controls = controls;
    this.unwatched = controls.withThreads(1).withProgress(progress -> {});
  }

  Fate run(long limit) {
    TreePopulation current = start;
    for (long done = 0; ; done++) {
      if (current.isEmpty()) {
        return FoundFate.withoutCycle(current);
      }
      long size = current.tree().bytes();
      // The start is the caller's, and so outside the budget.
      long held = done == 0 ? 0 : size + done * BYTES_PER_GENERATION;
      Optional<Fate> cycle = cycleEndingAt(current, size, done, budgetBeside(held));
      if (cycle.isPresent()) {
        return cycle.get();
      }
      if (done % REPORT_INTERVAL == 0 || done == limit) {
        controls.report(Progress.of("generations", done, limit));
      }
      if (done == limit) {
        return FoundFate.withoutCycle(current);
      }
      current = advance(current, 1, size, budgetBeside(held));
    }
  }

  private Budget budgetBeside(long heldBytes) {
    Budget budget = new Budget("the search for a cycle", controls.memoryBudget());
    budget.spend(heldBytes);
    return budget;
  }

  private Optional<Fate> cycleEndingAt(
      TreePopulation current, long size, long done, Budget budget) {
    Quadtree shape = shapeOf(current, budget);
    Long earlier = generationByShape.put(shape.root().fingerprint(), done);
    if (earlier == null) {
      return Optional.empty();
    }
    TreePopulation first = earlier == 0 ? start : advance(start, earlier, size, budget);
    if (!shapeOf(first, budget).equals(shape)) {
      return Optional.empty();
    }
    Region from = first.bounds().orElseThrow();
    Region to = current.bounds().orElseThrow();
    return Optional.of(
        FoundFate.cycle(first, done - earlier, to.x() - from.x(), to.y() - from.y()));
  }

  /** On a finite grid the place is part of the shape: a glider there will yet meet an edge. */
  private static Quadtree shapeOf(TreePopulation population, Budget budget) {
    if (!population.grid().isUnbounded()) {
      return population.tree();
    }
    // Centered on the origin, even the widest pattern stays in range.
    Region bounds = population.bounds().orElseThrow();
    return Translation.moveTo(
        population.tree(), -(bounds.width() / 2), -(bounds.height() / 2), budget);
  }

  /** An engine's budget does not cover its result, so room for that is set aside first. */
  private TreePopulation advance(
      TreePopulation population, long generations, long expectedSize, Budget budget) {
    budget.spend(expectedSize);
    budget.checkRoomFor(Leaf.BYTES);
    Controls withTheRest = unwatched.withMemoryBudget(budget.remaining());
    return population.later(
        Algorithm.AUTOMATIC.advance(population.snapshot(), generations, withTheRest), generations);
  }
}
