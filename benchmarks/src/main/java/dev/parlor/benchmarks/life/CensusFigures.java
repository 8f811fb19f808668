package dev.parlor.benchmarks.life;

import com.google.common.collect.Lists;
import dev.parlor.benchmarks.Figure;
import dev.parlor.benchmarks.FirstCall;
import dev.parlor.benchmarks.Suite;
import dev.parlor.benchmarks.Timing;
import dev.parlor.life.Ash;
import dev.parlor.life.Census;
import dev.parlor.life.CensusResult;
import dev.parlor.life.LifeObject;
import dev.parlor.life.Population;
import dev.parlor.life.Rule;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** How fast the census runs, beside apgsearch, and how fast {@code Ash.of} does. */
public final class CensusFigures implements Suite {
  private static final String RATE = "soups/s";
  private static final String ROOT = "parlor_a_";
  private static final int SOUPS = 100_000;
  private static final int HIGH_LIFE_SOUPS = 20_000;
  private static final long SEED = 1;

  private static final int COLLISIONS = 25_000;
  private static final int COLLISIONS_PER_RUN = 5_000;

  /** Long enough for the census to turn to the Vector API, and for the JIT to compile that. */
  private static final double WARM_UP_SECONDS = 10;

  private static final int WARM_UP_SOUPS = 1_000;

  /** Each call has soups of its own, since all calls share a cache of what they have seen. */
  static final class HundredSoups implements Supplier<CensusResult> {
    private long seed = SEED;

    @Override
    public CensusResult get() {
      return Census.of(seed++).run(100);
    }
  }

  record OneAsh() implements Supplier<List<LifeObject>> {
    @Override
    public List<LifeObject> get() {
      return Ash.of(Population.parse("b2o$2o$bo!"), 100_000).orElseThrow().objects();
    }
  }

  @Override
  public String name() {
    return "census";
  }

  @Override
  public List<Part> parts() {
    return List.of(
        Part.headline("soups", CensusFigures::soups),
        Part.headline("vector", CensusFigures::besideApgsearch)
            .withJvmOptions(LifeFigures.VECTOR_API),
        Part.of("highlife", CensusFigures::highLife),
        Part.of("ash", CensusFigures::ash));
  }

  private static void soups(Consumer<Figure> figures) throws IOException {
    double alone = besideApgsearch(figures);
    Census shared = Census.ofCatagolue(ROOT, "C1").withThreads(2);
    // These soups are new, so that the first run has not cached their shapes.
    double together = Timing.seconds(() -> shared.run(2 * SOUPS, 3 * SOUPS));
    figures.accept(Figure.warm("As many on two threads, speed-up", alone / together, "×"));
    figures.accept(FirstCall.besideWarm("A census of 100 soups", new HundredSoups()));
  }

  /** Runs the same soups on both sides, compares the tallies, and returns our seconds. */
  private static double besideApgsearch(Consumer<Figure> figures) throws IOException {
    Census census = Census.ofCatagolue(ROOT, "C1");
    warmUp(census);
    long start = System.nanoTime();
    CensusResult result = census.run(SOUPS);
    double seconds = (System.nanoTime() - start) / 1e9;
    Figure ours = Figure.warm("100,000 soups", SOUPS / seconds, RATE);
    Optional<Apgsearch> peer = Apgsearch.find();
    if (peer.isEmpty()) {
      figures.accept(ours);
    } else {
      Apgsearch.Haul haul = peer.get().run(ROOT, SOUPS);
      figures.accept(ours.withPeer("apgsearch", SOUPS / haul.seconds()));
      figures.accept(peer.get().differences(ROOT, haul, result));
    }
    return seconds;
  }

  private static void highLife(Consumer<Figure> figures) {
    Census census = Census.of(SEED).withRule(Rule.parse("B36/S23"));
    warmUp(census);
    double seconds = Timing.seconds(() -> census.run(HIGH_LIFE_SOUPS));
    figures.accept(Figure.warm("HighLife, 20,000 soups", HIGH_LIFE_SOUPS / seconds, RATE));
  }

  private static void ash(Consumer<Figure> figures) {
    // Each run has collisions of its own, so that none finds its answers in a cache.
    List<Population> others = GliderCollisions.random(SEED + 1, COLLISIONS_PER_RUN);
    List<Population> collisions = GliderCollisions.random(SEED, COLLISIONS);
    Timing.warmUp(WARM_UP_SECONDS, () -> GliderCollisions.settle(others));
    Timing timing = Timing.of(Lists.partition(collisions, COLLISIONS_PER_RUN).stream()
        .mapToDouble(run -> Timing.seconds(() -> GliderCollisions.settle(run)))
        .toArray());
    GliderCollisions.Totals totals = GliderCollisions.settle(collisions);
    figures.accept(Figure.warm(
            "`Ash.of` on a three-glider collision, mean", timing.median() / COLLISIONS_PER_RUN)
        .withNote(String.format(
            Locale.ROOT,
            "%,d of %,d settle, on average in %s generations to %s objects",
            totals.settled(),
            COLLISIONS,
            Figure.format((double) totals.generations() / totals.settled()),
            Figure.format((double) totals.objects() / totals.settled()))));
    figures.accept(Figure.cold(
        "`Ash.of` on the R-pentomino", FirstCall.seconds(OneAsh.class), Figure.SECONDS));
  }

  /** Runs some soups that come after those which are measured. */
  private static void warmUp(Census census) {
    Timing.warmUp(WARM_UP_SECONDS, () -> census.run(SOUPS, SOUPS + WARM_UP_SOUPS));
  }
}
