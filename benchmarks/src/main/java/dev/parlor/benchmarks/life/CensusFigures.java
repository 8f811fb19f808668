package dev.parlor.benchmarks.life;

import dev.parlor.benchmarks.Figure;
import dev.parlor.benchmarks.Suite;
import dev.parlor.benchmarks.Timing;
import dev.parlor.life.Census;
import dev.parlor.life.CensusResult;
import java.util.List;
import java.util.function.Consumer;

/** How fast the soup census runs, and what it finds. */
public final class CensusFigures implements Suite {
  private static final int SOUPS = 10_000;
  private static final int TARGET_SECONDS = 30;
  private static final int RUNS = 3;
  private static final int KINDS_SHOWN = 9;

  @Override
  public String name() {
    return "census";
  }

  @Override
  public List<Part> parts() {
    return List.of(Part.of("soups", CensusFigures::measure));
  }

  private static void measure(Consumer<Figure> figures) {
    Census census = Census.of(1);
    // This run is also the warm-up.
    CensusResult result = census.run(SOUPS);
    Timing one = Timing.of(0, RUNS, () -> census.run(SOUPS));
    Timing two = Timing.of(0, RUNS, () -> census.withThreads(2).run(SOUPS));
    figures.accept(Figure.of("Census of 10,000 soups, one thread", one.median(), "s")
        .atMost(TARGET_SECONDS)
        .beside(one.range()));
    figures.accept(Figure.of("The same on two threads", two.median(), "s").beside(two.range()));
    figures.accept(Figure.of("Objects a soup", (double) result.objectCount() / SOUPS, "")
        .beside(result.tallies().size() + " kinds; " + result.unsettledCount() + " unsettled"));
    for (CensusResult.Tally tally : result.tallies().subList(0, KINDS_SHOWN)) {
      double share = 100.0 * tally.count() / result.objectCount();
      figures.accept(Figure.of("Share of `" + tally.apgcode() + "`", share, "%"));
    }
  }
}
