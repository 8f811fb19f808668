package dev.parlor.labyrinth.rules;

import static dev.parlor.labyrinth.maze.Grid.NOWHERE;

import dev.parlor.core.internal.AppendLog;
import dev.parlor.labyrinth.Waypoint;
import dev.parlor.labyrinth.maze.Grid;

/**
 * One player, as the game master sees them.
 *
 * @param cell where they stand, or {@code NOWHERE} while off the board
 * @param turnsToMiss how many more turns a player off the board misses before being placed, or
 *     {@link #RESIGNED}
 */
public record Player(
    int cell, Stock supplies, Treasure load, int turnsToMiss, AppendLog<Waypoint> path) {
  public static final int TURNS_MISSED_WHEN_KILLED = 3;
  public static final int RESIGNED = -1;

  /** Returns a player who is yet to be placed. */
  public static Player offBoard(Stock supplies, Treasure load, int turnsToMiss) {
    return new Player(NOWHERE, supplies, load, turnsToMiss, AppendLog.empty());
  }

  public boolean isOnBoard() {
    return cell != NOWHERE;
  }

  public boolean hasResigned() {
    return turnsToMiss == RESIGNED;
  }

  public boolean isCarrying() {
    return load != Treasure.NONE;
  }

  public Player movedTo(Grid grid, int to, Waypoint.Arrival arrival) {
    return new Player(to, supplies, load, 0, path.plus(Waypoints.of(grid.square(to), arrival)));
  }

  public Player withSupplies(Stock changed) {
    return new Player(cell, changed, load, turnsToMiss, path);
  }

  public Player withPath(AppendLog<Waypoint> changed) {
    return new Player(cell, supplies, load, turnsToMiss, changed);
  }

  Player withLoad(Treasure changed) {
    return new Player(cell, supplies, changed, turnsToMiss, path);
  }

  /** Returns this player off the board with nothing, for some turns or for good. */
  Player removed(int turns) {
    return new Player(NOWHERE, Stock.empty(supplies.isSeparate()), Treasure.NONE, turns, path);
  }
}
