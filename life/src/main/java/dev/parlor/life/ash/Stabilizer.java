package dev.parlor.life.ash;

import dev.parlor.core.Progress;
import dev.parlor.core.internal.Controls;
import dev.parlor.core.internal.MemoryAccount;
import dev.parlor.life.Grid;
import dev.parlor.life.Population;
import dev.parlor.life.Rule;
import dev.parlor.life.ash.Checkpoints.Checkpoint;
import dev.parlor.life.engine.Algorithm;
import dev.parlor.life.engine.Runner;
import dev.parlor.life.object.CellList;
import dev.parlor.life.run.Snapshot;
import dev.parlor.life.tree.Quadtree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Runs a pattern of any size on the automatic engine until it has settled. It has no way to tell
 * that a proof is likely to succeed, so it tries one whenever the pattern's age has grown by about
 * half, unless the pattern has grown too. {@link SoupBatch} is the fast way to the same result for
 * small patterns.
 *
 * @param maxCells a pattern that is seen with more cells counts as unsettled
 * @param closeToMaxCells cells are counted only now and then, so a pattern that is seen with more
 *     than this and then settles is run again, and counted in every second generation
 * @param controls its listener gets the pattern's age
 */
public record Stabilizer(
    Rule rule,
    long generationLimit,
    int maxCells,
    int closeToMaxCells,
    Controls controls,
    ShapeCache shapes) {
  private static final int LEAST_STEP = 64;

  /** Returns one for which the most cells only bound the cost, so that it runs nothing twice. */
  public static Stabilizer of(Rule rule, long generationLimit, int maxCells, Controls controls) {
    return new Stabilizer(rule, generationLimit, maxCells, maxCells, controls, ShapeCache.of(rule));
  }

  /**
   * Returns one that also looks for a brief peak over the most cells, as a census's tallies need.
   */
  public static Stabilizer strict(
      Rule rule, long generationLimit, int maxCells, Controls controls) {
    return new Stabilizer(
        rule, generationLimit, maxCells, maxCells / 4, controls, ShapeCache.of(rule));
  }

  /**
   * Returns what a pattern leaves, or empty if it does not settle. It must start within the most
   * cells and {@link CellList#MAX_SIDE}.
   */
  Optional<SettledPattern> settle(Population pattern) {
    return settle(CellList.centered(pattern), 0);
  }

  /** Goes on from the cells that a pattern has at an even age. */
  Optional<SettledPattern> settle(CellList cells, long firstAge) {
    long[] age = {firstAge};
    Quadtree start = cells.toRunningTree();
    Runner runner = runnerOf(start, controls.withProgress(step -> report(age[0] + step.done())));
    long mostCells = 0;
    // A pattern that is handed over on its way is taken to be growing.
    long earlierCount = firstAge == 0 ? cells.size() : 0;
    Quadtree tree = start;
    for (int attempt = 0; canHold(tree); attempt++) {
      long count = tree.root().count();
      boolean isGrowing = count > earlierCount + earlierCount / 8;
      earlierCount = count;
      mostCells = Math.max(mostCells, count);
      Optional<SettledPattern> settled =
          isGrowing && age[0] < generationLimit ? Optional.empty() : prove(tree, age[0]);
      if (settled.isPresent()) {
        boolean cameClose = mostCells > closeToMaxCells;
        return cameClose && outgrows(start, age[0] - firstAge) ? Optional.empty() : settled;
      }
      if (age[0] == generationLimit) {
        break;
      }
      // A proof may work only in some phases of an oscillator, so the steps vary.
      long step = Math.max(LEAST_STEP, Long.highestOneBit(age[0]) / 2) + 2L * attempt;
      step = Math.min(step, generationLimit - age[0]);
      tree = runner.advance(step).live();
      age[0] += step;
    }
    return Optional.empty();
  }

  /** Proves that the cells which a pattern has at some age have settled, or returns empty. */
  Optional<SettledPattern> prove(CellList cells, long age) {
    return cells.size() > maxCells
        ? Optional.empty()
        : StabilityProver.prove(cells, shapes, controls)
            .map(clusters -> new SettledPattern(clusters, age));
  }

  private Optional<SettledPattern> prove(Quadtree tree, long age) {
    try (MemoryAccount memory =
        MemoryAccount.open("proving that the pattern has settled", controls)) {
      memory.charge(tree.root().count() * StabilityProver.BYTES_PER_CELL);
      return prove(CellList.ofRunningTree(tree), age);
    }
  }

  /** Returns the exact lifespan of a pattern, given what it settled into. */
  public long lifespanOf(Population pattern, SettledPattern settled) {
    return lifespanOf(pattern, settled, List.of());
  }

  /** Returns the same, and sooner if the pattern is known at some later ages. */
  long lifespanOf(Population pattern, SettledPattern settled, List<Checkpoint> checkpoints) {
    List<Checkpoint> all = new ArrayList<>();
    all.add(new Checkpoint(0, () -> CellList.centered(pattern)));
    all.addAll(checkpoints);
    return new LifespanSearch(settled, rule, unwatched()).run(all);
  }

  private boolean canHold(Quadtree tree) {
    long distanceFromOrigin =
        tree.bounds().map(box -> Math.max(Math.abs(box.x()), Math.abs(box.y()))).orElse(0L);
    return tree.root().count() <= maxCells
        && tree.longerSide() <= CellList.MAX_SIDE
        && distanceFromOrigin <= CellList.MAX_SIDE;
  }

  void report(long age) {
    controls.report(Progress.of("generations", age, generationLimit));
  }

  private boolean outgrows(Quadtree start, long generations) {
    Runner runner = runnerOf(start, unwatched());
    for (long age = 2; age <= generations; age += 2) {
      if (runner.advance(2).live().root().count() > maxCells) {
        return true;
      }
    }
    return false;
  }

  private Controls unwatched() {
    return controls.withProgress(step -> {});
  }

  private Runner runnerOf(Quadtree cells, Controls options) {
    return new Runner(new Snapshot(cells, rule, Grid.plane()), Algorithm.AUTOMATIC, options);
  }
}
