package dev.parlor.life.ash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.internal.Controls;
import dev.parlor.life.LifeObject;
import dev.parlor.life.Population;
import dev.parlor.life.Region;
import dev.parlor.life.Rule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class SoupBatchTest {
  private record Result(List<String> apgcodes, long lifespan) {}

  private static Stabilizer stabilizer(Rule rule, long generationLimit, int maxCells) {
    return Stabilizer.strict(rule, generationLimit, maxCells, Controls.defaults());
  }

  private static Optional<Result> resultOf(
      Population soup, Optional<SettledPattern> settled, Stabilizer stabilizer) {
    return settled.map(end -> new Result(
        end.apgcodes().stream().sorted().toList(), stabilizer.lifespanOf(soup, end, List.of())));
  }

  private static Optional<SettledPattern> settle(Population pattern, Stabilizer stabilizer) {
    return SoupBatch.settle(pattern, stabilizer, new Checkpoints());
  }

  @Provide
  Arbitrary<Rule> rulesThatSettle() {
    return Arbitraries.of("B3/S23", "B3/S23", "B36/S23", "B3678/S34678", "B368/S245", "B2n3/S23-q")
        .map(Rule::parse);
  }

  @Property(tries = 12)
  void theFastPathFindsWhatThePlainOneDoes(
      @ForAll long seed, @ForAll("rulesThatSettle") Rule rule) {
    Stabilizer plain = stabilizer(rule, 3000, 20_000);
    List<Population> soups = LongStream.range(0, 20)
        .mapToObj(index -> Population.soup(new Region(0, 0, 16, 16), 0.5, seed + index))
        .map(soup -> soup.withRule(rule))
        .toList();
    Map<Population, Optional<SettledPattern>> fast = new HashMap<>();

    try (SoupBatch batch = new SoupBatch(plain)) {
      soups.forEach(soup -> batch.add(soup, settled -> fast.put(soup, settled)));
      batch.finish();
    }

    for (Population soup : soups) {
      assertEquals(
          resultOf(soup, plain.settle(soup), plain), resultOf(soup, fast.get(soup), plain));
    }
  }

  @Test
  void anOscillatorThatNeverFallsQuietIsProvedSoon() {
    for (String code : List.of("xp15_4r4z4r4", "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401")) {
      SettledPattern settled = settle(
              LifeObject.parse(code).population(), stabilizer(Rule.conway(), 60_000, 20_000))
          .orElseThrow();

      assertEquals(List.of(code), settled.apgcodes());
      assertTrue(settled.provedAt() < 1000);
    }
  }

  @Test
  void aPatternThatOnceHadTooManyCellsCountsAsUnsettled() {
    Population rPentomino = Population.parse("b2o$2o$bo!");
    int mostCells = (int) LongStream.rangeClosed(0, 552)
        .map(step -> rPentomino.advance(2 * step).cellCount())
        .max()
        .orElseThrow();

    assertTrue(settle(rPentomino, stabilizer(Rule.conway(), 5000, mostCells)).isPresent());
    assertTrue(
        settle(rPentomino, stabilizer(Rule.conway(), 5000, mostCells - 1)).isEmpty());
  }

  @Test
  void onlyAStrictStabilizerRunsAPatternAgainToFindABriefPeak() {
    // It has 20 cells shortly before it settles with 12.
    Population trafficLight = Population.parse("bo$3o!");
    Controls controls = Controls.defaults();

    assertTrue(
        Stabilizer.of(Rule.conway(), 500, 19, controls).settle(trafficLight).isPresent());
    assertTrue(stabilizer(Rule.conway(), 500, 19).settle(trafficLight).isEmpty());
  }
}
