package dev.parlor.labyrinth.picture;

import static dev.parlor.labyrinth.maze.Grid.NOWHERE;

import dev.parlor.labyrinth.Terrain;
import dev.parlor.labyrinth.Waypoint;
import dev.parlor.labyrinth.maze.Maze;
import dev.parlor.labyrinth.rules.Player;
import dev.parlor.labyrinth.rules.Stock;
import dev.parlor.labyrinth.rules.Treasure;
import java.util.List;

/** Makes a player of a mark on the map and an entry in the legend, and checks them. */
final class DrawnPlayer {
  private final Maze maze;
  private final Legend.Entry game;
  private final Legend.Entry entry;

  DrawnPlayer(Maze maze, Legend.Entry game, Legend.Entry entry) {
    this.maze = maze;
    this.game = game;
    this.entry = entry;
  }

  /** Returns the player whose mark is on a cell, or {@code NOWHERE} on the map. */
  Player at(int markedCell) {
    int cell = entry.has(Clause.FIELD) ? fieldCell(markedCell) : markedCell;
    Player player = Player.offBoard(supplies(cell), load(), 0);
    if (entry.has(Clause.DEAD) || entry.has(Clause.RESIGNED)) {
      return absent(player, cell);
    }
    if (cell != NOWHERE) {
      return player.movedTo(maze.grid(), cell, Waypoint.Arrival.PLACED);
    }
    if (game.has(Clause.ROUND)) {
      throw entry.place.breaks(
          "a player who is not on the map", "once a round is given, the living are all placed");
    }
    return player;
  }

  private Player absent(Player player, int cell) {
    boolean gone = cell == NOWHERE
        && !player.isCarrying()
        && player.supplies().equals(Stock.empty(player.supplies().isSeparate()));
    entry.check(Clause.DEAD, gone, "the dead leave the board and lose everything");
    entry.check(Clause.RESIGNED, gone, "those who resign leave the board with nothing");
    entry.check(Clause.DEAD, !entry.has(Clause.RESIGNED), "those who resign never return");
    entry.check(Clause.DEAD, game.has(Clause.ROUND), "nobody starts dead: give the round too");
    return Player.offBoard(
        player.supplies(), Treasure.NONE, entry.number(Clause.DEAD, Player.RESIGNED));
  }

  private int fieldCell(int markedCell) {
    List<Integer> numbers = entry.numbers(Clause.FIELD);
    int cell = maze.grid().cell(numbers.get(0), numbers.get(1));
    entry.check(Clause.FIELD, markedCell == NOWHERE, "a player stands on one square");
    entry.check(Clause.FIELD, maze.hasSideExit(), "only a side exit has a field");
    entry.check(
        Clause.FIELD,
        maze.grid().contains(numbers.get(0), numbers.get(1)) && !maze.grid().isInside(cell),
        "the field is the ring around the labyrinth");
    return cell;
  }

  private Treasure load() {
    entry.check(
        Clause.FALSE_TREASURE, !entry.has(Clause.TRUE_TREASURE), "a player carries one treasure");
    if (entry.has(Clause.TRUE_TREASURE)) {
      return Treasure.TRUE;
    }
    return entry.has(Clause.FALSE_TREASURE) ? Treasure.FALSE : Treasure.NONE;
  }

  private Stock supplies(int cell) {
    boolean separate = game.has(Clause.SEPARATE_SUPPLIES);
    boolean inArsenal = cell != NOWHERE && maze.terrain(cell) == Terrain.ARSENAL;
    for (Clause clause : List.of(Clause.SUPPLIES, Clause.BULLETS, Clause.BOMBS, Clause.CONCRETE)) {
      entry.check(
          clause,
          separate != (clause == Clause.SUPPLIES),
          "bullets, bombs and concrete are counted under \"separate supplies\", and else supplies");
      entry.check(
          clause,
          !inArsenal || entry.number(clause, 0) == clause.most,
          "a player in the Arsenal is always topped up");
    }
    if (inArsenal) {
      return Stock.full(separate);
    }
    return separate
        ? Stock.of(
            entry.number(Clause.BULLETS, 0),
            entry.number(Clause.BOMBS, 0),
            entry.number(Clause.CONCRETE, 0))
        : Stock.of(entry.number(Clause.SUPPLIES, 0));
  }
}
