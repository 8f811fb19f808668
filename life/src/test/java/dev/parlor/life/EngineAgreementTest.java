package dev.parlor.life;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class EngineAgreementTest implements AnyPopulations {
  @Property(tries = 200)
  void nextFollowsThePlainRules(@ForAll("onAnyGrid") Population start) {
    assertEquals(PlainLife.advance(start, 2), PlainLife.cellsOf(start.next().next()));
  }

  @Property(tries = 80)
  void hashLifeFollowsThePlainRules(
      @ForAll("onThePlane") Population start, @ForAll @IntRange(max = 20) int generations) {
    assertEquals(
        PlainLife.advance(start, generations),
        PlainLife.cellsOf(LifeEngine.hashLife().advance(start, generations)));
  }

  @Property(tries = 40)
  void bothEnginesAgreeUnderAnyRule(
      @ForAll("onThePlane") Population start, @ForAll @IntRange(max = 200) int generations) {
    assertEquals(
        LifeEngine.tiled().advance(start, generations),
        LifeEngine.hashLife().advance(start, generations));
  }

  @Property(tries = 15)
  void allThreeAgreeOnLongRuns(
      @ForAll("soups") Population start,
      @ForAll @IntRange(min = 1000, max = 20_000) int generations) {
    Population expected = LifeEngine.tiled().advance(start, generations);

    assertEquals(expected, LifeEngine.hashLife().advance(start, generations));
    assertEquals(expected, start.advance(generations));
  }

  @Property
  void advancingTwiceIsAdvancingByTheSum(
      @ForAll("onAnyGrid") Population start,
      @ForAll @IntRange(max = 90) int first,
      @ForAll @IntRange(max = 90) int second) {
    assertEquals(start.advance(first + second), start.advance(first).advance(second));
  }

  @Property(tries = 10)
  void soDoesItOverBillionsOfGenerations(
      @ForAll long seed, @ForAll @IntRange int first, @ForAll @IntRange int second) {
    Population start = Population.soup(new Region(0, 0, 10, 10), 0.5, seed);

    assertEquals(start.advance((long) first + second), start.advance(first).advance(second));
  }

  @Property(tries = 15)
  void hashLifeGivesTheSameAnswerUnderATinyBudget(
      @ForAll long seed, @ForAll @IntRange(min = 500, max = 3000) int generations) {
    Population start = Population.soup(new Region(-20, -20, 40, 40), 0.4, seed);

    assertEquals(
        LifeEngine.tiled().advance(start, generations),
        LifeEngine.hashLife().withMemoryBudget(200_000).advance(start, generations));
  }

  @Property(tries = 6)
  void threadsChangeNothing(
      @ForAll("rules") Rule rule,
      @ForAll @IntRange(min = 2, max = 4) int threads,
      @ForAll long seed) {
    Region region = new Region(-650, -650, 1301, 1301);
    for (Grid grid : List.of(Grid.plane(), Grid.torus(1301, 1301), Grid.boundedPlane(1301, 1301))) {
      Population start = Population.soup(region, 0.4, seed).withRule(rule).withGrid(grid);

      assertEquals(
          LifeEngine.tiled().advance(start, 70),
          LifeEngine.tiled().withThreads(threads).advance(start, 70));
    }
  }

  @Example
  void aPopulationAndAnEngineMayBeSharedBetweenThreads() {
    Population start = Population.soup(new Region(0, 0, 100, 100), 0.4, 1);
    for (LifeEngine engine :
        List.of(LifeEngine.automatic(), LifeEngine.tiled(), LifeEngine.hashLife())) {
      assertEquals(
          IntStream.range(0, 12)
              .parallel()
              .mapToObj(step -> engine.advance(start, 100L * step))
              .toList(),
          IntStream.range(0, 12)
              .mapToObj(step -> engine.advance(start, 100L * step))
              .toList());
    }
  }
}
