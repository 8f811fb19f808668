package dev.parlor.labyrinth.rules;

import static java.util.Objects.requireNonNull;

import dev.parlor.core.IllegalMoveException;
import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Direction;
import dev.parlor.labyrinth.Terrain;
import dev.parlor.labyrinth.Waypoint.Arrival;
import dev.parlor.labyrinth.maze.Maze;
import java.util.ArrayList;
import java.util.List;

/** Plays one move, and says what the game master would. */
public final class Referee {
  private final Table table;
  private final Maze maze;
  private final Action action;
  private final int mover;
  private final int from;

  private Referee(Position position, Action action) {
    this.table = new Table(position);
    this.maze = position.maze();
    this.action = action;
    this.mover = position.turn().player();
    this.from = position.player(mover).cell();
  }

  /** Announces the current turn of a position whose log is yet to begin. */
  public static Position open(Position position) {
    Table table = new Table(position);
    if (!position.turn().isOver()) {
      Rounds.announceTurn(table);
    }
    return table.toPosition();
  }

  public static Position play(Position position, Action action) {
    requireNonNull(action, "move");
    if (position.turn().isOver()) {
      throw new IllegalMoveException("game-over", "cannot " + action + ": the game is over");
    }
    int mover = position.turn().player();
    if (!position.player(mover).supplies().allows(action)) {
      throw new IllegalMoveException(
          "no-supplies",
          "cannot " + action + " with " + position.player(mover).supplies()
              + "; supplies come from the Arsenal");
    }
    return new Referee(position, action).play();
  }

  private Position play() {
    switch (action.kind()) {
      case STEP -> step(aim());
      case SHOOT -> shoot(spendAndAim());
      case BUILD -> answer(build(spendAndAim()));
      case BREAK -> answer(demolish(spendAndAim()));
      case PASS -> answer(Answer.PASSED);
      case RESIGN -> {
        answer(Answer.RESIGNED);
        table.remove(mover, Player.RESIGNED);
      }
    }
    if (!table.turn.isOver()) {
      Rounds.afterMove(table, action.direction().isEmpty());
    }
    return table.toPosition();
  }

  private Direction aim() {
    return action.direction().orElseThrow();
  }

  /** The supply is spent even if the action achieves nothing. */
  private Direction spendAndAim() {
    Player player = table.players[mover];
    table.players[mover] = player.withSupplies(player.supplies().spend(action));
    table.topUpInArsenal(mover);
    return aim();
  }

  private void step(Direction direction) {
    if (maze.hasWall(from, direction)) {
      answer(Answer.BUMPED);
      return;
    }
    int entered = maze.grid().neighbor(from, direction);
    table.move(mover, entered, Arrival.STEPPED);
    if (maze.sendsOn(from, entered)) {
      boolean river = maze.terrain(entered) == Terrain.RIVER;
      table.move(mover, maze.target(entered), river ? Arrival.CARRIED : Arrival.TELEPORTED);
    }
    table.announce(Event.moved(mover, action, table.announcedTerrain(mover)));
    arrive(table.players[mover].cell());
  }

  /** The square's own effect comes first, so a robbed player may find a treasure straight away. */
  private void arrive(int cell) {
    table.topUpInArsenal(mover);
    if (table.players[mover].isCarrying()) {
      if (maze.terrain(cell) == Terrain.FOREST) {
        table.hideLoad(mover);
        tell(Answer.ROBBED);
      } else if (cell == maze.goal()) {
        judgeTreasure();
      }
    }
    if (table.hoard.at(cell) != Treasure.NONE) {
      tell(table.pickUp(mover) ? Answer.TREASURE_TAKEN : Answer.TREASURE_LEFT);
    }
  }

  private void judgeTreasure() {
    if (table.players[mover].load() == Treasure.TRUE) {
      tell(Answer.TRUE_TREASURE);
      table.turn = Turn.won(table.turn.round(), mover);
    } else {
      tell(Answer.FALSE_TREASURE);
      table.players[mover] = table.players[mover].withLoad(Treasure.NONE);
    }
  }

  private void shoot(Direction direction) {
    List<Integer> victims = new ArrayList<>();
    for (int cell = from; victims.isEmpty() && !maze.hasWall(cell, direction); ) {
      cell = maze.grid().neighbor(cell, direction);
      for (int seat = 0; seat < table.players.length; seat++) {
        if (table.players[seat].cell() == cell) {
          victims.add(seat);
          table.remove(seat, Player.TURNS_MISSED_WHEN_KILLED);
        }
      }
    }
    if (victims.isEmpty()) {
      answer(Answer.SHOT_MISSED);
    } else {
      table.announce(Event.killed(mover, action, victims));
    }
  }

  private Answer build(Direction side) {
    if (maze.hasWall(from, side)) {
      return Answer.WALL_ALREADY_THERE;
    }
    if (!maze.grid().isInner(from, side)) {
      return Answer.OPEN_FIELD;
    }
    if (maze.hasFlow(from, side)) {
      return Answer.RIVER_FLOW;
    }
    Maze built = maze.withWall(from, side, true);
    if (built.exitOpeningCount() == 0) {
      return Answer.WOULD_SEAL_EXIT;
    }
    table.maze = built;
    return Answer.WALL_BUILT;
  }

  private Answer demolish(Direction side) {
    if (!maze.hasWall(from, side)) {
      return Answer.NO_WALL;
    }
    if (!maze.grid().isInner(from, side)) {
      return Answer.OUTER_WALL;
    }
    table.maze = maze.withWall(from, side, false);
    return Answer.WALL_BROKEN;
  }

  private void answer(Answer answer) {
    table.announce(Event.of(answer, mover, action));
  }

  private void tell(Answer answer) {
    table.announce(Event.of(answer, mover));
  }
}
