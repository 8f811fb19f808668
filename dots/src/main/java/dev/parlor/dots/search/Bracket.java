package dev.parlor.dots.search;

import dev.parlor.dots.graph.ChainGraph;
import java.util.function.IntFunction;

/** What is proved of a graph's value. Tests narrow it, from a first guess towards the truth. */
final class Bracket {
  private Plan best = Plan.endingWith(-Table.INFINITY);
  private int upper;
  private int target;

  Bracket(ChainGraph graph, int guess) {
    upper = graph.boxCount();
    int inRange = Math.max(-upper, Math.min(upper, guess));
    target = inRange + ((upper - inRange) & 1);
    if (upper == 0) {
      best = Plan.endingWith(0);
    }
  }

  /** Tests until the value is exact. If a test is cut short, a later call carries on. */
  void close(IntFunction<Plan> test) {
    while (!isClosed()) {
      Plan answer = test.apply(target);
      if (answer.margin() >= target) {
        best = answer;
        target = answer.margin() + 2;
      } else {
        upper = answer.margin();
        target = upper;
      }
    }
  }

  boolean isClosed() {
    return best.margin() >= upper;
  }

  /** Returns the most that a move is proved to make. It has no move before any test succeeds. */
  Plan best() {
    return best;
  }

  int upper() {
    return upper;
  }

  /** Returns the target of the test under way. */
  int target() {
    return target;
  }
}
