package dev.parlor.dots.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.internal.SplitMix64;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableTest {
  @Test
  void entriesSurviveGrowth() {
    Table table = new Table(21 << 20, Long.MAX_VALUE);
    int count = 2000;
    for (int i = 0; i < count; i++) {
      table.store(check(i), address(i), bounds(i), 1);
      table.makeRoom(500);
    }

    for (int i = 0; i < count; i++) {
      assertEquals(bounds(i), table.find(check(i), address(i)));
    }
    assertEquals(Table.UNKNOWN, table.find(check(count), address(0)));
  }

  @Test
  void aFullBucketGivesUpItsSmallestPosition() {
    Table table = new Table(Table.MIN_BYTES, 1);
    int[] sizes = {9, 8, 2, 7, 5};
    for (int i = 0; i < sizes.length; i++) {
      table.store(check(i), 0, bounds(i), sizes[i]);
    }

    for (int i = 0; i < sizes.length; i++) {
      assertEquals(i == 2 ? Table.UNKNOWN : bounds(i), table.find(check(i), 0));
    }
  }

  @Test
  void threadsThatRaceNeverReadAnotherKeysBounds() {
    Table table = new Table(Table.MIN_BYTES, 1);

    assertTrue(IntStream.range(0, 1_000_000).parallel().map(i -> i % 7).allMatch(i -> {
      int found = table.find(check(i), 0);
      table.store(check(i), 0, bounds(i), 1 + i % 2);
      return found == Table.UNKNOWN || found == bounds(i);
    }));
  }

  private static long check(int i) {
    return SplitMix64.seedAt(1, i);
  }

  private static int address(int i) {
    return (int) SplitMix64.seedAt(2, i);
  }

  private static int bounds(int i) {
    return Table.bounds(-(i % 1025), i % 1025);
  }
}
