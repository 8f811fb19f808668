package dev.parlor.solitaire.search;

import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.Verdict;
import java.util.List;

/** The one implementation of {@link Verdict}. */
public record Finding(
    Status status, boolean isRuledOutByClass, List<Jump> jumps, long nodeCount, String sentence)
    implements Verdict {
  static Finding solved(List<Jump> jumps, long nodeCount) {
    return new Finding(Status.SOLVED, false, jumps, nodeCount, "Solved.");
  }

  static Finding impossible(boolean byClass, List<Jump> jumps, long nodeCount) {
    String grounds =
        byClass ? "no finish is in the board's position class" : "every sequence of jumps fails";
    return new Finding(
        Status.IMPOSSIBLE, byClass, jumps, nodeCount, "Impossible: " + grounds + ".");
  }

  static Finding gaveUp(String reason, List<Jump> jumps, long nodeCount) {
    return new Finding(Status.GAVE_UP, false, jumps, nodeCount, "Gave up: " + reason + ".");
  }

  @Override
  public String toString() {
    return status == Status.SOLVED && !jumps.isEmpty()
        ? "Solved: " + String.join(" ", Jump.toChains(jumps))
        : sentence;
  }
}
