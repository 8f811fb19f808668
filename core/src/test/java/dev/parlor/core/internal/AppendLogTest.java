package dev.parlor.core.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AppendLogTest {
  @Example
  void twoLogsGrowFromOneWithoutMeeting() {
    AppendLog<String> shared = AppendLog.copyOf(List.of("a"));

    assertEquals(
        List.of(List.of("a", "b"), List.of("a", "c"), List.of("a")),
        List.of(shared.plus("b"), shared.plus("c"), shared));
  }

  @Example
  void aSlidingWindowHoldsTheLatestEntries() {
    AppendLog<Integer> log = AppendLog.empty();
    for (int i = 0; i < 40_000; i++) {
      log = log.plus(i).keepLast(1500);
    }

    assertEquals(IntStream.range(38_500, 40_000).boxed().toList(), log);
  }

  @Property
  void itBehavesAsAList(@ForAll long seed) {
    Dice dice = new Dice(seed);
    AppendLog<Integer> log = AppendLog.empty();
    List<Integer> plain = new ArrayList<>();
    for (int round = 0; round < 12; round++) {
      List<Integer> more = IntStream.generate(() -> dice.nextInt(1000))
          .limit(dice.nextInt(dice.nextBoolean() ? 70 : 1500))
          .boxed()
          .toList();
      plain.addAll(more);
      int first = dice.between(plain.size() / 2, plain.size());
      int last = dice.between(first / 2, first);
      log = log.plusAll(more).keepFirst(first).keepLast(last);
      plain = new ArrayList<>(plain.subList(first - last, first));
      assertEquals(plain, log);
    }
  }
}
