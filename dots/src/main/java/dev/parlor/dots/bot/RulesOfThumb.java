package dev.parlor.dots.bot;

import com.google.common.primitives.ImmutableIntArray;
import dev.parlor.core.internal.Dice;
import dev.parlor.dots.board.Board;
import dev.parlor.dots.graph.Position;
import java.util.stream.IntStream;

/** How people play before they learn to double-deal. Each method returns a free line. */
public final class RulesOfThumb {
  private RulesOfThumb() {}

  public static int takeOrDrawAny(Board board, Dice dice) {
    return captures(board).findFirst().orElseGet(() -> pick(board.freeLines(), dice));
  }

  public static int takeOrGiveLeast(Board board, Dice dice) {
    return captures(board).findFirst().orElseGet(() -> giveLeast(new Position(board), dice));
  }

  private static int giveLeast(Position position, Dice dice) {
    ImmutableIntArray gifts = position.gifts();
    int least = gifts.stream().min().orElseThrow();
    IntStream cheapest = IntStream.range(0, gifts.length()).filter(i -> gifts.get(i) == least);
    return position.openings().get(pick(cheapest, dice));
  }

  private static IntStream captures(Board board) {
    return board.freeLines().filter(line -> board.boxesClosedBy(line) > 0);
  }

  private static int pick(IntStream choices, Dice dice) {
    int[] all = choices.toArray();
    return all[dice.nextInt(all.length)];
  }
}
