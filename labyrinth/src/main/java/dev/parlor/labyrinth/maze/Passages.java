package dev.parlor.labyrinth.maze;

import static dev.parlor.labyrinth.maze.Grid.DIRECTIONS;
import static dev.parlor.labyrinth.maze.Grid.NOWHERE;

import dev.parlor.core.internal.Dice;
import dev.parlor.labyrinth.Direction;
import dev.parlor.labyrinth.Terrain;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Takes walls out of a new maze until every square is good: a player from the Exit can come to rest
 * on it, and can get back without landing on the Forest.
 *
 * <p>Rivers and wormholes make steps one-way, so there are two searches from the Exit, along the
 * steps and against them. Taking a wall away only adds steps, so neither search ever starts again:
 * each carries on from the two new steps.
 */
final class Passages {
  private final Grid grid;
  private final BitSet reached = new BitSet();
  private final BitSet returning = new BitSet();

  /** For each cell, where its steps come to rest, and from where steps come to rest on it. */
  private final List<List<Integer>> stepsFrom = new ArrayList<>();

  private final List<List<Integer>> stepsTo = new ArrayList<>();
  private Maze maze;

  private Passages(Maze maze) {
    this.grid = maze.grid();
    this.maze = maze;
    for (int cell = 0; cell < grid.cellCount(); cell++) {
      stepsFrom.add(new ArrayList<>());
      stepsTo.add(new ArrayList<>());
    }
    reached.set(maze.exit());
    returning.set(maze.exit());
    grid.inside().forEach(cell -> DIRECTIONS.forEach(direction -> addStep(cell, direction)));
  }

  /** Returns the maze with every square good, or empty if it runs out of inner walls first. */
  static Optional<Maze> open(Maze maze, List<Boundary> innerWalls, Dice dice) {
    Passages passages = new Passages(maze);
    List<Boundary> standing = new ArrayList<>(innerWalls);
    while (!passages.isAllGood()) {
      if (standing.isEmpty()) {
        return Optional.empty();
      }
      List<Boundary> frontier =
          standing.stream().filter(passages::partsGoodFromBad).toList();
      Boundary wall = dice.pick(frontier.isEmpty() ? standing : frontier);
      standing.remove(wall);
      passages.remove(wall);
    }
    return Optional.of(passages.maze);
  }

  private boolean isAllGood() {
    int squares = grid.size() * grid.size();
    return reached.cardinality() == squares && returning.cardinality() == squares;
  }

  private boolean partsGoodFromBad(Boundary wall) {
    return isGood(wall.cell()) != isGood(grid.neighbor(wall.cell(), wall.side()));
  }

  private boolean isGood(int cell) {
    return reached.get(cell) && returning.get(cell);
  }

  private void remove(Boundary wall) {
    maze = maze.withWall(wall.cell(), wall.side(), false);
    addStep(wall.cell(), wall.side());
    addStep(grid.neighbor(wall.cell(), wall.side()), wall.side().opposite());
  }

  private void addStep(int from, Direction direction) {
    int to = maze.landing(from, direction);
    if (to == NOWHERE || !grid.isInside(to)) {
      return;
    }
    stepsFrom.get(from).add(to);
    if (reached.get(from)) {
      flood(to, reached, stepsFrom);
    }
    if (maze.terrain(to) != Terrain.FOREST) {
      stepsTo.get(to).add(from);
      if (returning.get(to)) {
        flood(from, returning, stepsTo);
      }
    }
  }

  private static void flood(int start, BitSet found, List<List<Integer>> steps) {
    List<Integer> pending = new ArrayList<>(List.of(start));
    while (!pending.isEmpty()) {
      int cell = pending.remove(pending.size() - 1);
      if (!found.get(cell)) {
        found.set(cell);
        pending.addAll(steps.get(cell));
      }
    }
  }
}
