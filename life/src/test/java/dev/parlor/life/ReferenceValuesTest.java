package dev.parlor.life;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.parlor.testkit.Tables;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Cell counts and sizes that Golly's {@code bgolly} computed. */
class ReferenceValuesTest {
  private record Row(String name, Population start, long generation, List<Long> countWidthHeight) {
    static Row of(List<String> fields) {
      Population start = Population.parse(
          "#CXRLE Pos=0,0\nx = 0, y = 0, rule = " + fields.get(2) + "\n" + fields.get(1));
      return new Row(
          fields.get(0),
          start,
          Long.parseLong(fields.get(3)),
          fields.subList(4, 7).stream().map(Long::valueOf).toList());
    }
  }

  @TestFactory
  Stream<DynamicTest> theAutomaticEngineGivesEveryValue() {
    return check(LifeEngine.automatic(), row -> true);
  }

  @TestFactory
  Stream<DynamicTest> theTiledEngineGivesThoseWithinItsReach() {
    return check(LifeEngine.tiled(), row -> row.generation() <= 100_000);
  }

  @TestFactory
  Stream<DynamicTest> hashLifeGivesThoseOnThePlane() {
    return check(LifeEngine.hashLife(), row -> row.start().grid().isUnbounded());
  }

  private static Stream<DynamicTest> check(LifeEngine engine, Predicate<Row> applies) {
    return Tables.rows("reference.tsv").stream()
        .map(Row::of)
        .filter(applies)
        .map(row -> dynamicTest(row.name() + " at " + row.generation(), () -> {
          Population end = engine.advance(row.start(), row.generation());
          Region bounds = end.bounds().orElse(new Region(0, 0, 0, 0));

          assertEquals(
              row.countWidthHeight(), List.of(end.cellCount(), bounds.width(), bounds.height()));
          assertEquals(row.generation(), end.age());
        }));
  }
}
