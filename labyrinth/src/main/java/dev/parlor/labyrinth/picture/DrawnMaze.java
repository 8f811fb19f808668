package dev.parlor.labyrinth.picture;

import static dev.parlor.labyrinth.maze.Grid.DIRECTIONS;

import dev.parlor.labyrinth.Direction;
import dev.parlor.labyrinth.Terrain;
import dev.parlor.labyrinth.maze.Boundary;
import dev.parlor.labyrinth.maze.Grid;
import dev.parlor.labyrinth.maze.Maze;
import dev.parlor.labyrinth.picture.Drawing.Spot;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns a drawing into a maze, and refuses one that breaks a rule of the board. */
final class DrawnMaze {
  private final Drawing drawing;
  private final Grid grid;
  private final Maze.Builder builder;

  private DrawnMaze(Drawing drawing) {
    this.drawing = drawing;
    this.grid = drawing.grid;
    this.builder = new Maze.Builder(grid);
  }

  static Maze of(Drawing drawing) {
    return new DrawnMaze(drawing).build();
  }

  private Maze build() {
    drawing.spots.forEach(spot -> builder.setTerrain(drawing.cell(spot), spot.terrain));
    checkExactlyOne(Terrain.ARSENAL, "Arsenal");
    checkExactlyOne(Terrain.FOREST, "Forest");
    if (!addWallsAndGap()) {
      checkExactlyOne(Terrain.EXIT, "Exit");
    }
    addRivers();
    addWormholes();
    Maze maze = builder.build();
    for (Spot spot : drawing.spots) {
      if (spot.terrain == Terrain.RIVER) {
        spot.check(reachesDelta(maze, drawing.cell(spot)), "a river ends in a Delta");
      } else if (drawing.cell(spot) == maze.exit()) {
        spot.check(maze.exitOpeningCount() > 0, "the Exit is never sealed off by walls");
      }
    }
    return maze;
  }

  private void checkExactlyOne(Terrain terrain, String name) {
    List<Spot> spots = spotsOf(terrain);
    String rule = "there is exactly one " + name;
    if (spots.isEmpty()) {
      throw drawing.place.breaks("a map without " + Symbols.letter(terrain), rule);
    }
    spots.get(spots.size() - 1).check(spots.size() == 1, rule);
  }

  /** Returns whether the outer wall has a gap. */
  private boolean addWallsAndGap() {
    boolean hasGap = false;
    for (Spot spot : drawing.spots) {
      int cell = drawing.cell(spot);
      for (Direction side : DIRECTIONS) {
        if (spot.walls.contains(side)) {
          builder.addWall(cell, side);
        } else if (!grid.isInner(cell, side)) {
          spot.check(
              spotsOf(Terrain.EXIT).isEmpty(),
              "a labyrinth with an Exit square has a whole outer wall");
          spot.check(!hasGap, "the outer wall has at most one gap");
          spot.check(
              spot.terrain == Terrain.LAND || spot.terrain == Terrain.ARSENAL,
              "the square inside the gap is never the Forest, a river or a wormhole");
          builder.openGap(new Boundary(cell, side));
          hasGap = true;
        }
      }
    }
    return hasGap;
  }

  private void addRivers() {
    Set<Integer> fed = new HashSet<>();
    for (Spot spot : drawing.spots) {
      if (spot.flow != null) {
        int downstream = grid.neighbor(drawing.cell(spot), spot.flow);
        Terrain next = builder.terrain(downstream);
        spot.check(
            next == Terrain.RIVER || next == Terrain.DELTA,
            "a river flows into a river square or a Delta");
        spot.check(!spot.walls.contains(spot.flow), "no wall blocks a river's flow");
        spot.check(fed.add(downstream), "rivers never merge");
        builder.setTarget(drawing.cell(spot), downstream);
      }
    }
  }

  /** Rivers do not merge, so one that finds no Delta comes round to where it started. */
  private static boolean reachesDelta(Maze maze, int start) {
    int cell = maze.target(start);
    while (cell != start && maze.terrain(cell) == Terrain.RIVER) {
      cell = maze.target(cell);
    }
    return cell != start;
  }

  private void addWormholes() {
    Map<Integer, Integer> cellOfNumber = new HashMap<>();
    List<Spot> wormholes = spotsOf(Terrain.WORMHOLE);
    for (Spot spot : wormholes) {
      spot.check(
          cellOfNumber.put(spot.wormhole, drawing.cell(spot)) == null,
          "each wormhole has a number of its own");
    }
    Set<Integer> ledTo = new HashSet<>();
    for (Spot spot : wormholes) {
      Integer target = cellOfNumber.get(spot.leadsTo);
      if (target == null) {
        throw spot.place.breaks(
            spot.square, "a wormhole leads to a wormhole: there is no W" + spot.leadsTo);
      }
      spot.check(ledTo.add(target), "wormholes form cycles, so no two lead to the same one");
      builder.setTarget(drawing.cell(spot), target);
    }
  }

  private List<Spot> spotsOf(Terrain terrain) {
    return drawing.spots.stream().filter(spot -> spot.terrain == terrain).toList();
  }
}
