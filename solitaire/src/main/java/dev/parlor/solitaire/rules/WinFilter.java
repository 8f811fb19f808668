package dev.parlor.solitaire.rules;

import java.util.Arrays;

/** Tells a search which boards are known to be lost, many at a time so that lookups overlap. */
@FunctionalInterface
public interface WinFilter {
  /** The filter of a search that knows nothing. */
  WinFilter NONE = (boards, count, verdicts) -> Arrays.fill(verdicts, 0, count, 1);

  /**
   * Sets each of the first {@code count} verdicts to 0 if its board is lost, and otherwise to 1.
   */
  void judge(long[] boards, int count, int[] verdicts);
}
