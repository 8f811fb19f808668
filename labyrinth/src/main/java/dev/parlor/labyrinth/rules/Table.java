package dev.parlor.labyrinth.rules;

import dev.parlor.core.internal.AppendLog;
import dev.parlor.core.internal.Dice;
import dev.parlor.labyrinth.Terrain;
import dev.parlor.labyrinth.Waypoint.Arrival;
import dev.parlor.labyrinth.maze.Maze;
import java.util.List;

/** A position laid out to be changed for the length of one move, with the rules' common steps. */
final class Table {
  final Setup setup;
  final Player[] players;
  Maze maze;
  Hoard hoard;
  Turn turn;
  private final Dice dice;
  private AppendLog<Event> log;

  Table(Position position) {
    setup = position.setup();
    players = position.players().toArray(new Player[0]);
    maze = position.maze();
    hoard = position.hoard();
    turn = position.turn();
    dice = position.chance().dice();
    log = position.log();
  }

  Position toPosition() {
    return new Position(setup, maze, hoard, List.of(players), turn, dice.position(), log);
  }

  void announce(Event event) {
    log = log.plus(event);
  }

  /** Returns what a player is told of their square: the Forest is land to empty hands. */
  Terrain announcedTerrain(int seat) {
    Terrain terrain = maze.terrain(players[seat].cell());
    return terrain == Terrain.FOREST && !players[seat].isCarrying() ? Terrain.LAND : terrain;
  }

  void move(int seat, int cell, Arrival arrival) {
    players[seat] = players[seat].movedTo(maze.grid(), cell, arrival);
  }

  /** Puts a player on any square but the Exit and the Arsenal. It neither carries nor teleports. */
  void place(int seat) {
    int cell = maze.grid()
        .randomInside(
            dice,
            next -> maze.terrain(next) != Terrain.EXIT && maze.terrain(next) != Terrain.ARSENAL);
    move(seat, cell, Arrival.PLACED);
  }

  /**
   * Has a player with empty hands pick up the treasure under them, and returns whether they did.
   */
  boolean pickUp(int seat) {
    Player player = players[seat];
    Treasure lying = hoard.at(player.cell());
    if (lying == Treasure.NONE || player.isCarrying()) {
      return false;
    }
    players[seat] = player.withLoad(lying);
    hoard = hoard.with(player.cell(), Treasure.NONE);
    return true;
  }

  void topUpInArsenal(int seat) {
    if (maze.terrain(players[seat].cell()) == Terrain.ARSENAL) {
      players[seat] = players[seat].withSupplies(Stock.full(setup.separateSupplies()));
    }
  }

  void hideLoad(int seat) {
    if (players[seat].isCarrying()) {
      hoard = hoard.hide(players[seat].load(), maze, dice);
      players[seat] = players[seat].withLoad(Treasure.NONE);
    }
  }

  /** Takes a player off the board, and hides their treasure again. */
  void remove(int seat, int turnsToMiss) {
    hideLoad(seat);
    players[seat] = players[seat].removed(turnsToMiss);
  }
}
