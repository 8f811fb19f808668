package dev.parlor.core.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DiceTest {
  @Test
  void theSequenceIsSplitMix64() {
    Dice dice = new Dice(0);

    assertEquals(0xe220a8397b1dcdafL, dice.nextLong());
    assertEquals(0x6e789e6aa1b965f4L, dice.position().dice().nextLong());
  }

  @Test
  void aLargeBoundHasNoBias() {
    // Scaling 32 bits to this bound without rejection would give remainder 2 only a quarter of the
    // time.
    Dice dice = new Dice(1);
    int twos = 0;
    for (int i = 0; i < 30_000; i++) {
      twos += dice.nextInt(3 << 29) % 3 == 2 ? 1 : 0;
    }

    assertEquals(10_000, twos, 400);
  }

  @Test
  void everyOrderOfAShuffleIsAsLikely() {
    Dice dice = new Dice(1);
    Multiset<List<Integer>> orders = HashMultiset.create();
    for (int i = 0; i < 60_000; i++) {
      List<Integer> items = new ArrayList<>(List.of(1, 2, 3));
      dice.shuffle(items);
      orders.add(items);
    }

    assertEquals(6, orders.elementSet().size());
    orders.entrySet().forEach(order -> assertEquals(10_000, order.getCount(), 400));
  }
}
