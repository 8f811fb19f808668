package dev.parlor.solitaire.search;

import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.Verdict;
import java.util.List;

/** The one implementation of {@link Verdict}. */
public record Finding(
    Kind kind, boolean isRuledOutByClass, List<Jump> jumps, long nodeCount, String sentence)
    implements Verdict {
  static Finding solved(List<Jump> jumps, long nodeCount) {
    return new Finding(Kind.SOLVED, false, jumps, nodeCount, "Solved.");
  }

  static Finding impossible(boolean byClass, List<Jump> jumps, long nodeCount) {
    String grounds =
        byClass ? "no finish is in the board's position class" : "every sequence of jumps fails";
    return new Finding(Kind.IMPOSSIBLE, byClass, jumps, nodeCount, "Impossible: " + grounds + ".");
  }

  static Finding gaveUp(String reason, List<Jump> jumps, long nodeCount) {
    return new Finding(Kind.GAVE_UP, false, jumps, nodeCount, "Gave up: " + reason + ".");
  }

  @Override
  public String toString() {
    return kind == Kind.SOLVED && !jumps.isEmpty()
        ? "Solved: " + String.join(" ", Jump.toChains(jumps))
        : sentence;
  }
}
