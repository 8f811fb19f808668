package dev.parlor.labyrinth.rules;

import dev.parlor.labyrinth.Square;
import dev.parlor.labyrinth.Waypoint;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Shares the few thousand possible waypoints, so that a long path costs one reference a step. */
public final class Waypoints {
  private static final Map<Waypoint, Waypoint> SHARED = new ConcurrentHashMap<>();

  private Waypoints() {}

  /** Returns the waypoint on a square, which must be on a grid. */
  public static Waypoint of(Square square, Waypoint.Arrival arrival) {
    return SHARED.computeIfAbsent(new Waypoint(square, arrival), waypoint -> waypoint);
  }
}
