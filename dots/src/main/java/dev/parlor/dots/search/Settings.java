package dev.parlor.dots.search;

import dev.parlor.core.internal.Controls;
import dev.parlor.core.internal.Limits;
import java.time.Duration;

/** The options of a search. A limit that is not set is the largest value of its type. */
public record Settings(Controls controls, long nanos, long nodes, int depth, boolean selective) {
  public static Settings unlimited(Controls controls) {
    return new Settings(controls, Long.MAX_VALUE, Long.MAX_VALUE, Integer.MAX_VALUE, false);
  }

  public Settings withControls(Controls value) {
    return new Settings(value, nanos, nodes, depth, selective);
  }

  public Settings withNanos(long value) {
    return new Settings(controls, value, nodes, depth, selective);
  }

  public Settings withNodes(long value) {
    return new Settings(controls, nanos, value, depth, selective);
  }

  public Settings withDepth(int value) {
    return new Settings(controls, nanos, nodes, value, selective);
  }

  public Settings withSelective(boolean value) {
    return new Settings(controls, nanos, nodes, depth, value);
  }

  @Override
  public String toString() {
    return (nodes == Long.MAX_VALUE ? "" : "node limit " + nodes + ", ")
        + (nanos == Long.MAX_VALUE ? "" : "time limit " + Duration.ofNanos(nanos) + ", ")
        + (depth == Integer.MAX_VALUE ? "" : "depth limit " + depth + ", ")
        + (selective ? "selective, " : "")
        + "threads " + controls.threads() + ", memory "
        + Limits.describeBytes(controls.memoryBudget());
  }
}
