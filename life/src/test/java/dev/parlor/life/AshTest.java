package dev.parlor.life;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableMultiset;
import dev.parlor.core.LimitExceededException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AshTest {
  private static final Population R_PENTOMINO = Population.parse("b2o$2o$bo!");
  private static final Population BLOCK = Population.parse("2o$2o!");
  /** It flies down and to the right. */
  private static final Population GLIDER = Population.parse("bo$2bo$3o!");

  private static final Population GUN = Population.parse("""
      24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$
      11bo3bo$12b2o!""");

  private static Ash ashOf(Population population) {
    return Ash.of(population, 100_000).orElseThrow();
  }

  private static List<String> apgcodesOf(Ash ash) {
    return ash.objects().stream().map(LifeObject::apgcode).toList();
  }

  private static void assertLeaves(String rle, long lifespan, int objects, int gliders) {
    Ash ash = ashOf(Population.parse(rle));

    assertEquals(lifespan, ash.lifespan());
    assertEquals(objects, ash.objects().size());
    assertEquals(gliders, apgcodesOf(ash).stream().filter("xq4_153"::equals).count());
  }

  /** Returns the objects together, each run alone for some generations, or back if negative. */
  private static Population objectsAfter(Ash ash, long generations) {
    List<Cell> cells = new ArrayList<>();
    for (LifeObject object : ash.objects()) {
      long periods = Math.floorDiv(generations, object.period());
      object
          .population()
          .advance(Math.floorMod(generations, object.period()))
          .move(periods * object.dx(), periods * object.dy())
          .cells()
          .forEach(cells::add);
    }
    return Population.of(cells);
  }

  private static void assertIsAshOf(Population start, Ash ash) {
    Population settled = start.advance(ash.lifespan());
    for (int later : new int[] {0, 1, 2, 7, 30, 1000}) {
      assertTrue(settled.advance(later).hasSameCells(objectsAfter(ash, later)));
    }
    if (ash.lifespan() > 0) {
      assertFalse(start.advance(ash.lifespan() - 1).hasSameCells(objectsAfter(ash, -1)));
    }
  }

  @Test
  void methuselahsHaveTheirKnownLifespansAndObjects() {
    assertLeaves("b2o$2o$bo!", 1103, 25, 6);
    assertLeaves("bo$3bo$2o2b3o!", 5206, 139, 13);
    assertLeaves("6bo$2o$bo3b3o!", 130, 0, 0);
  }

  @Test
  void theRPentominoLeavesItsKnownObjects() {
    assertEquals(
        ImmutableMultiset.<String>builder()
            .addCopies("xs4_33", 8)
            .addCopies("xq4_153", 6)
            .addCopies("xs6_696", 4)
            .addCopies("xp2_7", 4)
            .add("xs5_253", "xs7_2596", "xs6_356")
            .build(),
        ImmutableMultiset.copyOf(apgcodesOf(ashOf(R_PENTOMINO))));
  }

  @Test
  void whatIsAshAlreadyHasALifespanOfZero() {
    assertLeaves("bo$2bo$3o!", 0, 1, 1);
    assertLeaves("3o!", 0, 1, 0);
    assertEquals(List.of(), Ash.of(Population.empty(), 0).orElseThrow().objects());
    assertEquals(0, Ash.of(BLOCK, 0).orElseThrow().lifespan());
  }

  @Property(tries = 40)
  void theObjectsAreThePatternFromItsLifespanOnAndNoSooner(@ForAll long seed) {
    Population soup = Population.soup(new Region(-3, 100, 8, 8), 0.5, seed);

    Ash.of(soup, 20_000).ifPresent(ash -> assertIsAshOf(soup, ash));
  }

  @Test
  void aGliderThatBrushesPastAnObjectLeavesTheLifespanAtZero() {
    int untouched = 0;
    for (int offset = -9; offset <= 9; offset++) {
      Population block = BLOCK.move(20 + offset, 20);
      Population start = GLIDER.union(block);
      Ash ash = ashOf(start);
      boolean isUntouched = start.advance(200).hasSameCells(GLIDER.advance(200).union(block));
      untouched += isUntouched ? 1 : 0;

      assertIsAshOf(start, ash);
      assertEquals(isUntouched, ash.lifespan() == 0);
    }
    assertEquals(7, untouched);
  }

  @Test
  void aCollisionFarInTheFutureIsWaitedFor() {
    Population start = GLIDER.union(BLOCK.move(1_000_000, 1_000_000));
    Ash near = ashOf(GLIDER.union(BLOCK.move(20, 20)));

    assertEquals(Optional.empty(), Ash.of(start, 3_000_000));
    assertEquals(
        near.lifespan() + 4 * (1_000_000 - 20),
        Ash.of(start, Long.MAX_VALUE).orElseThrow().lifespan());
  }

  @Test
  void objectsComeInReadingOrderWithTheRuleAndAgeOfTheirGeneration() {
    Rule highLife = Rule.parse("B36/S23");
    Population start = Population.soup(new Region(0, 0, 16, 16), 0.5, 1)
        .withRule(highLife)
        .withAge(100)
        .withName("T");
    Ash ash = ashOf(start);

    assertTrue(Comparators.isInOrder(
        ash.objects().stream()
            .map(object -> object.population().cells().findFirst().orElseThrow())
            .toList(),
        Comparator.comparingLong(Cell::y).thenComparingLong(Cell::x)));
    assertFalse(ash.objects().isEmpty());
    for (LifeObject object : ash.objects()) {
      assertEquals(highLife, object.population().rule());
      assertEquals(100 + ash.lifespan(), object.population().age());
      assertEquals(Optional.of(object), LifeObject.identify(object.population()));
    }
  }

  @Test
  void aPatternFarFromTheOriginLeavesItsObjectsThere() {
    long far = 1L << 60;

    assertTrue(objectsAfter(ashOf(R_PENTOMINO.move(far, -far)), 0)
        .hasSameCells(R_PENTOMINO.advance(1103).move(far, -far)));
  }

  @Test
  void aPatternThatHasNotSettledByTheLimitGivesNoAsh() {
    assertEquals(Optional.empty(), Ash.of(R_PENTOMINO, 1102));
    assertEquals(ashOf(R_PENTOMINO), Ash.of(R_PENTOMINO, 1103).orElseThrow());
    assertEquals(Optional.empty(), Ash.of(GUN, 100_000));
  }

  @Test
  void aLargeSoupLeavesThousandsOfObjects() {
    Population soup = Population.soup(new Region(0, 0, 600, 600), 0.5, 1);
    Ash ash = ashOf(soup);

    assertTrue(ash.objects().size() > 2000);
    assertIsAshOf(soup, ash);
  }

  @Test
  void theRunCanBeWatched() {
    List<Long> ages = new ArrayList<>();

    LifeEngine.automatic().withProgress(progress -> ages.add(progress.done())).ash(GUN, 50_000);

    assertTrue(ages.size() > 2);
    assertTrue(Comparators.isInOrder(ages, Comparator.<Long>naturalOrder()));
    assertEquals(50_000, ages.get(ages.size() - 1));
  }

  @Test
  void progressDoesNotGoBackWhenMemoryRunsShort() {
    List<Long> ages = new ArrayList<>();

    // The gun outgrows this budget on the fast path after the first report, and starts again.
    LifeEngine.automatic()
        .withMemoryBudget(400 << 10)
        .withProgress(progress -> ages.add(progress.done()))
        .ash(GUN, 3000);

    assertTrue(Comparators.isInOrder(ages, Comparator.<Long>naturalOrder()), ages.toString());
    assertEquals(3000, ages.get(ages.size() - 1));
  }

  @Test
  void theRunCanBeStopped() {
    AtomicInteger asked = new AtomicInteger();
    LifeEngine engine = LifeEngine.automatic().withStopWhen(() -> asked.incrementAndGet() > 3);

    assertThrows(CancellationException.class, () -> engine.ash(GUN, Long.MAX_VALUE));
    assertThrows(CancellationException.class, () -> engine.ash(BLOCK, 10));
  }

  @Test
  void whatCannotBeNamedOrHeldIsRefused() {
    assertThrows(IllegalArgumentException.class, () -> Ash.of(BLOCK, -1));
    assertThrows(
        IllegalArgumentException.class, () -> Ash.of(BLOCK.withGrid(Grid.parse("T20,20")), 10));
    assertThrows(
        IllegalArgumentException.class, () -> Ash.of(BLOCK.withRule(Rule.parse("B2/S34H")), 10));
    assertThrows(
        LimitExceededException.class, () -> Ash.of(BLOCK.union(BLOCK.move(1L << 30, 0)), 10));
    assertThrows(
        LimitExceededException.class,
        () -> LifeEngine.automatic().withMemoryBudget(1000).ash(R_PENTOMINO, 2000));
  }
}
