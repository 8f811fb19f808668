package dev.parlor.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.life.Cell;
import dev.parlor.life.LifeObject;
import dev.parlor.life.Population;
import java.util.List;
import org.junit.jupiter.api.Test;

class GliderSearchTest {
  private static final LifeObject BLOCK = LifeObject.parse("xs4_33");

  @Test
  void aCollisionThatIsFoundLeavesJustTheObject() {
    LifeObject eater = LifeObject.parse("xs7_178c");

    Population collision = GliderSearch.search(eater, 2, 20_000).findFirst().orElseThrow();

    assertEquals(10, collision.cellCount());
    assertEquals(
        "xs7_178c", LifeObject.identify(collision.advance(1000)).orElseThrow().apgcode());
  }

  @Test
  void anObjectThatTheAshSplitsIsFoundToo() {
    LifeObject biBlock = LifeObject.parse("xs8_rr");

    Population collision = GliderSearch.search(biBlock, 2, 20_000).findFirst().orElseThrow();

    assertEquals(
        "xs8_rr", LifeObject.identify(collision.advance(1000)).orElseThrow().apgcode());
  }

  @Test
  void theGlidersCouldHaveComeFromFarAway() {
    List<Population> collisions =
        GliderSearch.search(BLOCK, 4, 20_000).limit(30).toList();

    assertEquals(30, collisions.size());
    for (Population collision : collisions) {
      Population distant = withQuadrantsMovedOut(collision, 100);
      assertEquals(20, distant.cellCount());
      assertTrue(distant.advance(400).hasSameCells(collision), collision.picture());
    }
  }

  @Test
  void noTwoGlidersMakeAShip() {
    assertEquals(0, GliderSearch.search(LifeObject.parse("xs6_356"), 2, 1000).count());
  }

  private static Population withQuadrantsMovedOut(Population gliders, long distance) {
    return Population.of(gliders
        .cells()
        .map(cell -> new Cell(
            cell.x() + distance * Long.signum(cell.x()),
            cell.y() + distance * Long.signum(cell.y())))
        .toList());
  }
}
