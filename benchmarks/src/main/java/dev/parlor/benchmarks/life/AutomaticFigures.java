package dev.parlor.benchmarks.life;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.math.Quantiles;
import dev.parlor.benchmarks.Figure;
import dev.parlor.benchmarks.Timing;
import dev.parlor.core.LimitExceededException;
import dev.parlor.life.LifeEngine;
import dev.parlor.life.Population;
import java.io.IOException;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The automatic engine's time, as a multiple of the better engine's, at each length of step. */
final class AutomaticFigures {
  private static final List<Long> STEP_LENGTHS = List.of(1L, 4L, 16L, 100L, 1024L, 10_000L);
  private static final int TURNS = 3;
  private static final int MOST_STEPS = 4096;
  private static final double WARM_UP_SECONDS = 0.5;
  private static final double SECONDS_OF_STEPS = 0.03;
  private static final double SECONDS_PER_TURN = 0.1;

  private AutomaticFigures() {}

  private static Map<String, Population> patterns() throws IOException {
    Golly golly = Golly.find();
    Population breeder = Population.read(golly.pattern("Life/Breeders/breeder.lif"));
    return ImmutableMap.of(
        "512² soup", Workload.soup(512),
        "The soup's ash", Workload.soup(512).advance(20_000),
        "Gosper gun", Population.parse(Workload.GOSPER_GUN),
        "`breeder.lif` at 20,000", breeder.advance(20_000),
        "`metapixel-galaxy`", Population.read(golly.pattern("HashLife/metapixel-galaxy.mc.gz")));
  }

  static void singleCalls(Consumer<Figure> figures) throws IOException {
    Map<String, Double> ratios = ratiosAtEachLength(1);
    Golly golly = Golly.find();
    for (Workload workload :
        Iterables.concat(Workload.forTiles(golly), Workload.forHashLife(golly))) {
      ratios.put(workload.name(), ratio(new Viewing(workload.start(), workload.generations(), 1)));
    }
    report("Calls of `advance`", ratios, figures);
  }

  static void viewerSteps(Consumer<Figure> figures) throws IOException {
    report("A runner's steps", ratiosAtEachLength(MOST_STEPS), figures);
  }

  private static void report(String measure, Map<String, Double> ratios, Consumer<Figure> figures) {
    figures.accept(
        Figure.warm(measure + ", median", Quantiles.median().compute(ratios.values()), "×")
            .withNote(ratios.size() + " cases"));
    Map.Entry<String, Double> worst =
        Collections.max(ratios.entrySet(), Map.Entry.comparingByValue());
    figures.accept(
        Figure.warm(measure + ", worst", worst.getValue(), "×").withNote(worst.getKey()));
  }

  private static Map<String, Double> ratiosAtEachLength(int mostSteps) throws IOException {
    // Short and long steps take different paths, and the JIT must have compiled them all.
    for (long length : STEP_LENGTHS) {
      Viewing warmUp = new Viewing(Workload.soup(256), length, 20);
      for (LifeEngine engine : List.of(LifeEngine.automatic(), LifeEngine.hashLife())) {
        Timing.warmUp(WARM_UP_SECONDS, () -> warmUp.runOn(engine));
      }
    }
    Map<String, Double> ratios = new LinkedHashMap<>();
    patterns().forEach((name, pattern) -> {
      for (long length : STEP_LENGTHS) {
        ratios.put(name + ", steps of " + length, ratio(longEnough(pattern, length, mostSteps)));
      }
    });
    return ratios;
  }

  /** Returns a viewing with enough steps to keep the automatic engine busy for a while. */
  private static Viewing longEnough(Population start, long length, int mostSteps) {
    for (int steps = 4; ; steps *= 4) {
      Viewing viewing = new Viewing(start, length, Math.min(steps, mostSteps));
      if (steps >= mostSteps
          || Timing.seconds(() -> viewing.runOn(LifeEngine.automatic())) > SECONDS_OF_STEPS) {
        return viewing;
      }
    }
  }

  /** Runs the three engines by turns, so that all meet the same noise. */
  private static double ratio(Viewing viewing) {
    double automatic = Double.POSITIVE_INFINITY;
    double better = Double.POSITIVE_INFINITY;
    for (int turn = 0; turn < TURNS; turn++) {
      automatic = Math.min(automatic, fastest(() -> viewing.runOn(LifeEngine.automatic())));
      double patience = Math.max(1.5 * automatic, 0.01);
      for (LifeEngine engine : List.of(LifeEngine.tiled(), LifeEngine.hashLife())) {
        better = Math.min(better, fastestWithin(patience, viewing, engine));
      }
    }
    return automatic / better;
  }

  /** The worse engine could take days, and only the better one's time is wanted. */
  private static double fastestWithin(double patience, Viewing viewing, LifeEngine engine) {
    try {
      return fastest(() -> {
        long start = System.nanoTime();
        try {
          return viewing.runOn(engine.withStopWhen(() -> secondsSince(start) > patience));
        } catch (CancellationException tooSlow) {
          return viewing.start();
        }
      });
    } catch (LimitExceededException tooLarge) {
      return Double.POSITIVE_INFINITY;
    }
  }

  private static double fastest(Supplier<?> work) {
    return Timing.fastest(1, SECONDS_PER_TURN, work);
  }

  private static double secondsSince(long nanoTime) {
    return (System.nanoTime() - nanoTime) / 1e9;
  }
}
