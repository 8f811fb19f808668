package dev.parlor.labyrinth.rules;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.internal.AppendLog;
import dev.parlor.core.internal.SplitMix64;
import dev.parlor.labyrinth.maze.Maze;
import java.util.List;

/** Everything about a game at one moment. */
public record Position(
    Setup setup,
    Maze maze,
    Hoard hoard,
    List<Player> players,
    Turn turn,
    SplitMix64 chance,
    AppendLog<Event> log) {

  public Player player(int seat) {
    checkArgument(
        seat >= 0 && seat < players.size(), "no player %s among %s players", seat, players.size());
    return players.get(seat);
  }
}
