package dev.parlor.life.ash;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.parlor.core.internal.Controls;
import dev.parlor.life.Cell;
import dev.parlor.life.LifeObject;
import dev.parlor.life.Population;
import dev.parlor.life.Rule;
import dev.parlor.life.object.CellList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class StabilityProverTest {
  private static final Population BLOCK = Population.parse("2o$2o!");
  /** It flies down and to the right. */
  private static final Population GLIDER = Population.parse("bo$2bo$3o!");

  private static CellList shapeOf(Population population) {
    return CellList.of(population.cells(), new Cell(0, 0));
  }

  private static Optional<List<String>> objectsOf(Population population) {
    return StabilityProver.prove(
            shapeOf(population), ShapeCache.of(population.rule()), Controls.defaults())
        .map(clusters ->
            new SettledPattern(clusters, 0).apgcodes().stream().sorted().toList());
  }

  private static void assertObjects(Population population, String... apgcodes) {
    assertEquals(Optional.of(List.of(apgcodes)), objectsOf(population));
  }

  @Test
  void neighborsThatDoNotNeedEachOtherComeApart() {
    assertObjects(Population.parse("**.**\n**.**"), "xs4_33", "xs4_33");
    assertObjects(Population.parse("bo$3o!").advance(20), "xp2_7", "xp2_7", "xp2_7", "xp2_7");
  }

  @Test
  void islandsThatNeedEachOtherStayTogether() {
    assertObjects(Population.parse("**..\n*..*\n..**"), "xs6_39c");
    assertObjects(Population.parse("*..*\n****\n....\n****\n*..*"), "xs12_raar");
  }

  @Test
  void underALetteredRuleThePlacesOfNeighborsDecideWhichIslandsNeedEachOther() {
    // Alone, a table would give birth beside its top, to cells with three neighbors in a line: 3i.
    Population tables = Population.parse("*..*\n****\n....\n****\n*..*");

    assertObjects(tables.withRule(Rule.parse("B3i/S23")), "xs12_raar");
    assertObjects(tables.withRule(Rule.parse("B3-i/S23")), "xs6_9f", "xs6_9f");
  }

  @Test
  void anObjectThatFallsIntoPiecesIsOneInEveryPhase() {
    for (String code : List.of(
        "xp2_318c",
        "xp15_4r4z4r4",
        "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
        "xq4_6frc",
        "xq4_27deee6")) {
      LifeObject object = LifeObject.parse(code);
      object
          .population()
          .generations()
          .limit(object.period())
          .forEach(phase -> assertObjects(phase, code));
    }
  }

  @Test
  void aGliderHasEscapedOnlyIfItWillMissEverything() {
    assertObjects(GLIDER.union(BLOCK.move(-20, -20)), "xq4_153", "xs4_33");
    assertObjects(GLIDER.union(BLOCK.move(5020, 5000)), "xq4_153", "xs4_33");
    assertObjects(GLIDER.union(GLIDER.move(5, 0)), "xq4_153", "xq4_153");
    assertEquals(Optional.empty(), objectsOf(GLIDER.union(BLOCK.move(5000, 5000))));
    assertEquals(Optional.empty(), objectsOf(GLIDER.union(GLIDER.flipLeftRight().move(5000, 0))));
  }

  @Test
  void whateverIsCalledSettledNeverInteracts() {
    int settledCount = 0;
    for (Population other :
        List.of(BLOCK, Population.parse("3o!"), GLIDER.flipLeftRight(), GLIDER.flipTopBottom())) {
      for (int offset = -30; offset <= 30; offset++) {
        Population placed = other.move(20 + offset, 20);
        if (objectsOf(GLIDER.union(placed)).isPresent()) {
          settledCount++;
          assertEquals(
              GLIDER.advance(200).union(placed.advance(200)),
              GLIDER.union(placed).advance(200));
        }
      }
    }
    assertEquals(200, settledCount, 40);
  }
}
