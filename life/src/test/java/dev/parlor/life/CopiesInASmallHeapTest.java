package dev.parlor.life;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.parlor.core.LimitExceededException;
import dev.parlor.testkit.SmallHeap;
import org.junit.jupiter.api.Test;

/** Work that makes several copies of a pattern has one budget for them all. */
class CopiesInASmallHeapTest {
  private static Population soup(int side) {
    return Population.soup(new Region(0, 0, side, side), 0.5, 1);
  }

  @Test
  void anEditWhoseStepsDoNotFitTogetherIsRefused() throws Exception {
    assertEquals("done", SmallHeap.run(64, Edits.class));
  }

  static final class Edits {
    private Edits() {}

    public static void main(String[] arguments) {
      assertEquals(soup(8000).cellCount(), soup(8000).rotateClockwise().cellCount());
      Population large = soup(12_500);
      assertThrows(LimitExceededException.class, large::flipLeftRight);
      assertThrows(LimitExceededException.class, large::flipTopBottom);
      assertThrows(LimitExceededException.class, large::rotateClockwise);
      assertThrows(LimitExceededException.class, large::rotateCounterclockwise);
      assertThrows(
          LimitExceededException.class,
          () -> large.withGrid(Grid.torus(25_001, 25_001)).move(12_000, 12_000));
      System.out.println("done");
    }
  }

  @Test
  void goCountsThePopulationsThatItHolds() throws Exception {
    assertEquals("undecided at generation 2", SmallHeap.run(64, Go.class));
  }

  static final class Go {
    private Go() {}

    public static void main(String[] arguments) {
      assertThrows(LimitExceededException.class, () -> soup(9000).go(2));
      System.out.println(soup(4000).go(2));
    }
  }
}
