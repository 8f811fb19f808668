package dev.parlor.labyrinth.rules;

import dev.parlor.core.internal.AppendLog;
import dev.parlor.core.internal.Dice;
import dev.parlor.labyrinth.maze.Grid;
import dev.parlor.labyrinth.maze.Maze;
import dev.parlor.labyrinth.maze.MazeGenerator;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/** Sets a game up. */
public final class Start {
  private Start() {}

  /** Returns a new game in a random maze, with the first turn announced. */
  public static Position random(Setup setup, OptionalInt wormholeCount, long seed) {
    Dice dice = new Dice(seed);
    Maze maze =
        MazeGenerator.generate(new Grid(setup.size()), setup.sideExit(), wormholeCount, dice);
    int treasures = setup.playerCount() + dice.between(1, setup.size());
    // Every square is as likely for each treasure, so the first may as well be the true one.
    Hoard hoard = Hoard.EMPTY.hide(Treasure.TRUE, maze, dice);
    for (int hidden = 1; hidden < treasures; hidden++) {
      hoard = hoard.hide(Treasure.FALSE, maze, dice);
    }
    List<Player> players = Collections.nCopies(
        setup.playerCount(), Player.offBoard(setup.noSupplies(), Treasure.NONE, 0));
    return Referee.open(placePlayers(
        new Position(setup, maze, hoard, players, Turn.FIRST, dice.position(), AppendLog.empty())));
  }

  /** Places those who wait to be, and has everyone pick up a treasure that they stand on. */
  public static Position placePlayers(Position position) {
    Table table = new Table(position);
    for (int seat = 0; seat < table.players.length; seat++) {
      if (!table.players[seat].isOnBoard() && table.players[seat].turnsToMiss() == 0) {
        table.place(seat);
      }
      if (table.players[seat].isOnBoard()) {
        table.pickUp(seat);
      }
    }
    return table.toPosition();
  }
}
