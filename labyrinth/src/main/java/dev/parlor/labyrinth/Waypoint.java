package dev.parlor.labyrinth;

import static java.util.Objects.requireNonNull;

/**
 * One square of a player's path.
 *
 * @param square where the player was, perhaps only in passing
 * @param arrival how the player got there
 */
public record Waypoint(Square square, Arrival arrival) {
  /** The ways to reach a square. */
  public enum Arrival {
    /** Put there at the start, or on returning from death. */
    PLACED,
    /** By a step from the waypoint before. */
    STEPPED,
    /** By the river of the waypoint before. */
    CARRIED,
    /** By the wormhole of the waypoint before. */
    TELEPORTED
  }

  /**
   * Creates a waypoint.
   *
   * @param square where the player was
   * @param arrival how the player got there
   */
  public Waypoint {
    requireNonNull(square, "square");
    requireNonNull(arrival, "arrival");
  }
}
