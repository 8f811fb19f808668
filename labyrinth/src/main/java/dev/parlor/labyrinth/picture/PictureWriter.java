package dev.parlor.labyrinth.picture;

import static dev.parlor.labyrinth.maze.Grid.DIRECTIONS;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import dev.parlor.labyrinth.Direction;
import dev.parlor.labyrinth.Square;
import dev.parlor.labyrinth.Terrain;
import dev.parlor.labyrinth.Waypoint;
import dev.parlor.labyrinth.maze.Grid;
import dev.parlor.labyrinth.maze.Maze;
import dev.parlor.labyrinth.rules.Position;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Draws a maze, with every square as wide as the fullest needs. */
public final class PictureWriter {
  private static final int WAYPOINTS_PER_LINE = 10;

  private final Maze maze;
  private final Grid grid;
  private final Map<Integer, String> labels = new HashMap<>();
  private final int width;
  private final StringBuilder out = new StringBuilder();

  private PictureWriter(Maze maze, IntFunction<String> contents) {
    this.maze = maze;
    this.grid = maze.grid();
    int[] wormholes =
        grid.inside().filter(cell -> maze.terrain(cell) == Terrain.WORMHOLE).toArray();
    grid.inside()
        .forEach(cell -> labels.put(
            cell, " " + (terrain(cell, wormholes) + " " + contents.apply(cell)).strip()));
    this.width = labels.values().stream().mapToInt(String::length).max().orElseThrow() + 1;
  }

  public static String draw(Position position) {
    return new PictureWriter(position.maze(), cell -> contents(position, cell)).drawGrid()
        + LegendWriter.write(position);
  }

  public static String drawPath(Maze maze, List<Waypoint> path) {
    Map<Square, String> order = new HashMap<>();
    for (Waypoint waypoint : path) {
      if (maze.grid().isInside(maze.grid().cell(waypoint.square()))) {
        order.putIfAbsent(waypoint.square(), "#" + (order.size() + 1));
      }
    }
    StringBuilder picture = new StringBuilder(new PictureWriter(
            maze, cell -> order.getOrDefault(maze.grid().square(cell), ""))
        .drawGrid());
    for (List<Waypoint> line : Lists.partition(path, WAYPOINTS_PER_LINE)) {
      picture.append(String.join(" ", Lists.transform(line, PictureWriter::describe)));
      picture.append('\n');
    }
    return picture.toString();
  }

  private static String describe(Waypoint waypoint) {
    return switch (waypoint.arrival()) {
      case PLACED -> "placed " + waypoint.square();
      case STEPPED -> waypoint.square().toString();
      case CARRIED -> "carried " + waypoint.square();
      case TELEPORTED -> "teleported " + waypoint.square();
    };
  }

  private static String contents(Position position, int cell) {
    StringBuilder contents = new StringBuilder();
    switch (position.hoard().at(cell)) {
      case TRUE -> contents.append(Symbols.TRUE_TREASURE);
      case FALSE -> contents.append(Symbols.FALSE_TREASURE);
      case NONE -> {}
    }
    for (int seat = 0; seat < position.players().size(); seat++) {
      if (position.player(seat).cell() == cell) {
        contents.append(Symbols.mark(seat));
      }
    }
    return contents.toString();
  }

  private String terrain(int cell, int[] wormholes) {
    StringBuilder text = new StringBuilder().append(Symbols.letter(maze.terrain(cell)));
    if (maze.terrain(cell) == Terrain.WORMHOLE) {
      text.append(Arrays.binarySearch(wormholes, cell) + 1)
          .append(Symbols.LEADS_TO)
          .append(Arrays.binarySearch(wormholes, maze.target(cell)) + 1);
    } else {
      DIRECTIONS.stream()
          .filter(flow -> grid.neighbor(cell, flow) == maze.target(cell))
          .forEach(flow -> text.append(Symbols.arrow(flow)));
    }
    return text.toString();
  }

  private String drawGrid() {
    drawWallsBelow(0);
    for (int row = 1; row <= grid.size(); row++) {
      drawRow(row);
      drawWallsBelow(row);
    }
    return out.toString();
  }

  private void drawWallsBelow(int row) {
    for (int column = 1; column <= grid.size(); column++) {
      boolean wall = maze.hasWall(grid.cell(row, column), Direction.DOWN);
      out.append(Symbols.CORNER)
          .append(String.valueOf(wall ? Symbols.FLAT_WALL : ' ').repeat(width));
    }
    out.append(Symbols.CORNER).append('\n');
  }

  private void drawRow(int row) {
    StringBuilder line = new StringBuilder();
    for (int column = 1; column <= grid.size() + 1; column++) {
      int cell = grid.cell(row, column);
      line.append(maze.hasWall(cell, Direction.LEFT) ? Symbols.SIDE_WALL : ' ');
      line.append(Strings.padEnd(labels.getOrDefault(cell, ""), width, ' '));
    }
    out.append(line.toString().stripTrailing()).append('\n');
  }
}
