package dev.parlor.life.population;

import dev.parlor.core.Progress;
import dev.parlor.core.internal.Controls;
import dev.parlor.core.internal.Limits;
import dev.parlor.life.Fate;
import dev.parlor.life.Region;
import dev.parlor.life.engine.Algorithm;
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
      Optional<Fate> cycle = cycleEndingAt(current, done);
      if (cycle.isPresent()) {
        return cycle.get();
      }
      if (done % REPORT_INTERVAL == 0 || done == limit) {
        controls.report(Progress.of("generations", done, limit));
      }
      if (done == limit) {
        return FoundFate.withoutCycle(current);
      }
      Limits.checkMemory(
          "remembering each generation", done * BYTES_PER_GENERATION, controls.memoryBudget());
      current = advance(current, 1);
    }
  }

  private Optional<Fate> cycleEndingAt(TreePopulation current, long done) {
    Quadtree shape = shapeOf(current);
    Long earlier = generationByShape.put(shape.root().fingerprint(), done);
    if (earlier == null) {
      return Optional.empty();
    }
    TreePopulation first = advance(start, earlier);
    if (!shapeOf(first).equals(shape)) {
      return Optional.empty();
    }
    Region from = first.bounds().orElseThrow();
    Region to = current.bounds().orElseThrow();
    return Optional.of(
        FoundFate.cycle(first, done - earlier, to.x() - from.x(), to.y() - from.y()));
  }

  /** On a finite grid the place is part of the shape: a glider there will yet meet an edge. */
  private static Quadtree shapeOf(TreePopulation population) {
    if (!population.grid().isUnbounded()) {
      return population.tree();
    }
    // Centered on the origin, even the widest pattern stays in range.
    Region bounds = population.bounds().orElseThrow();
    return Translation.moveTo(population.tree(), -(bounds.width() / 2), -(bounds.height() / 2));
  }

  private TreePopulation advance(TreePopulation population, long generations) {
    return population.later(
        Algorithm.AUTOMATIC.advance(population.snapshot(), generations, unwatched), generations);
  }
}
