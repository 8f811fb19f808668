package dev.parlor.benchmarks.life;

import dev.parlor.benchmarks.Figure;
import dev.parlor.benchmarks.Suite;
import dev.parlor.benchmarks.Timing;
import dev.parlor.life.Grid;
import dev.parlor.life.LifeEngine;
import dev.parlor.life.Population;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Life's published figures, apart from those of the census. */
public final class LifeFigures implements Suite {
  static final String VECTOR_API = "--add-modules=jdk.incubator.vector";

  private static final String AVX2 = "-XX:UseAVX=2";
  private static final int GLIDER_STEPS = 100_000;
  private static final int SOUP_STEPS = 1000;
  private static final int INSERTS = 100_000;
  private static final int MILLION_CELL_SIDE = 1415;
  private static final int THREAD_TURNS = 15;

  @Override
  public String name() {
    return "life";
  }

  @Override
  public List<Part> parts() {
    return List.of(
        Part.headline("tiled", TiledFigures::measure),
        Part.headline("vector", TiledFigures::besideLifelib).withJvmOptions(VECTOR_API),
        Part.headline("hashlife", HashLifeFigures::longRuns),
        Part.of("tiled-avx2", TiledFigures::besideLifelib).withJvmOptions(AVX2).asLong(),
        Part.of("vector-avx2", TiledFigures::besideLifelib)
            .withJvmOptions(VECTOR_API, AVX2)
            .asLong(),
        Part.headline("viewer", HashLifeFigures::viewer),
        Part.of("rules", RuleFigures::measure),
        Part.of("rules-vector", RuleFigures::measureWithVectorApi).withJvmOptions(VECTOR_API),
        Part.of("calls", LifeFigures::calls),
        Part.headline("threads", LifeFigures::threads),
        Part.of("small-heap", LifeFigures::smallHeap).withJvmOptions("-Xmx64m"),
        Part.of("automatic-calls", AutomaticFigures::singleCalls),
        Part.of("automatic-steps", AutomaticFigures::viewerSteps));
  }

  /** Measures everyday calls of a population, for which no peer is run. */
  private static void calls(Consumer<Figure> figures) {
    Population glider = Population.parse(Workload.GLIDER);
    figures.accept(Figure.warm(
        "`next()` on a traveling glider", Timing.warm(() -> stepInTurn(glider)) / GLIDER_STEPS));
    Population soup = Workload.soup(1024);
    figures.accept(Figure.warm("`next()` on the 1024² soup", Timing.warm(soup::next)));
    figures.accept(Figure.warm(
        "`generations()` on that soup, each of 1,000",
        Timing.warm(() -> soup.generations().skip(SOUP_STEPS).findFirst()) / SOUP_STEPS));
    Population torus = soup.move(-512, -512).withGrid(Grid.torus(1024, 1024));
    figures.accept(Figure.warm(
        "That soup on a torus, 1,000 generations", Timing.warm(() -> torus.advance(SOUP_STEPS))));
    Population million = Workload.soup(MILLION_CELL_SIDE);
    figures.accept(Figure.warm(
        "Inserting a cell among a million", Timing.warm(() -> insertInTurn(million)) / INSERTS));
    Population gun = Population.parse(Workload.GOSPER_GUN);
    figures.accept(
        Figure.warm("`go(30_000)` on the Gosper gun", Timing.warm(() -> gun.go(30_000))));
  }

  private static Population stepInTurn(Population start) {
    Population latest = start;
    for (int done = 0; done < GLIDER_STEPS; done++) {
      latest = latest.next();
    }
    return latest;
  }

  /** Inserts into {@code start} cells that were dead, so that each insert builds a new tree. */
  private static long insertInTurn(Population start) {
    SplittableRandom random = new SplittableRandom(1);
    long cells = 0;
    for (int done = 0; done < INSERTS; ) {
      int x = random.nextInt(MILLION_CELL_SIDE);
      int y = random.nextInt(MILLION_CELL_SIDE);
      if (!start.isAlive(x, y)) {
        cells += start.insert(x, y).cellCount();
        done++;
      }
    }
    return cells;
  }

  private static void threads(Consumer<Figure> figures) {
    Population soup = Workload.soup(4096);
    Supplier<Population> oneThread = () -> LifeEngine.tiled().advance(soup, 200);
    Supplier<Population> twoThreads = () -> LifeEngine.tiled().withThreads(2).advance(soup, 200);
    Timing.warmUp(2, twoThreads);
    Timing.warmUp(2, oneThread);
    List<Timing> timings = Timing.byTurns(THREAD_TURNS, List.of(oneThread, twoThreads));
    figures.accept(Figure.warm(
        "Two threads on the 4096² soup, speed-up",
        timings.get(0).median() / timings.get(1).median(),
        "×"));
  }

  private static void smallHeap(Consumer<Figure> figures) {
    figures.accept(Figure.untimed(
        "The 4096² soup, run in a heap of 64 MB",
        (double) Workload.soup(4096).advance(200).age(),
        "generations"));
  }
}
