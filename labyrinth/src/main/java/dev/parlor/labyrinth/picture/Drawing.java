package dev.parlor.labyrinth.picture;

import static dev.parlor.labyrinth.maze.Grid.DIRECTIONS;

import dev.parlor.core.internal.Limits;
import dev.parlor.labyrinth.Direction;
import dev.parlor.labyrinth.Square;
import dev.parlor.labyrinth.Terrain;
import dev.parlor.labyrinth.maze.Grid;
import dev.parlor.labyrinth.rules.Setup;
import dev.parlor.labyrinth.rules.Treasure;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The grid of a picture as it was drawn, before any rule is checked.
 *
 * <p>Lines of walls alternate with rows of squares. Both are read by their symbols rather than by
 * their columns: corners part the stretches of wall, and a letter starts each square. So a map
 * whose spaces an editor or a chat program has changed still reads the same.
 */
final class Drawing {
  private static final Pattern DASHES = Pattern.compile(Symbols.FLAT_WALL + "+");
  private static final Set<Terrain> DRAWN_TERRAINS =
      EnumSet.complementOf(EnumSet.of(Terrain.FIELD));
  private static final int MAX_WORMHOLE_NUMBER = 9999;
  private static final String SQUARE_RULE = "a labyrinth has as many rows as columns";
  private static final String MARK_ADVICE =
      "put a mark right after its square's letter, as in L@1 or L*";

  /** One square, and what is drawn in and around it. */
  static final class Spot {
    final Square square;
    final Place place;
    final Terrain terrain;
    final Set<Direction> walls = EnumSet.noneOf(Direction.class);
    final List<Integer> seats = new ArrayList<>();

    @Nullable
    Direction flow;

    int wormhole;
    int leadsTo;
    Treasure treasure = Treasure.NONE;

    private Spot(Square square, Place place, Terrain terrain) {
      this.square = square;
      this.place = place;
      this.terrain = terrain;
    }

    void check(boolean holds, String rule) {
      if (!holds) {
        throw place.breaks(square, rule);
      }
    }
  }

  final Place place;
  final Grid grid;

  /** In reading order. */
  final List<Spot> spots = new ArrayList<>();

  /** Reads a grid from its top wall on, and leaves the lines after it. */
  Drawing(Cursor top, Iterator<Cursor> lines) {
    place = top.place();
    List<Boolean> above = readWalls(top);
    grid = new Grid(above.size());
    if (grid.size() < Grid.MIN_SIZE) {
      throw place.breaks("a map " + grid.size() + " wide", "a labyrinth is 4 to 32 squares wide");
    }
    for (int row = 1; row <= grid.size(); row++) {
      List<Spot> squares = readRow(next(lines, row), row);
      Cursor wallLine = next(lines, row);
      List<Boolean> below = readWalls(wallLine);
      checkWidth(wallLine, "the wall below row " + row, below.size());
      addWalls(squares, above, Direction.UP);
      addWalls(squares, below, Direction.DOWN);
      spots.addAll(squares);
      above = below;
    }
  }

  int cell(Spot spot) {
    return grid.cell(spot.square);
  }

  /** Refuses a line after the grid that looks like more of it. */
  void checkIsNoRow(Cursor line) {
    if (line.sees(Symbols.SIDE_WALL) || line.sees(Symbols.CORNER)) {
      throw line.place().breaks("row " + (grid.size() + 1), SQUARE_RULE);
    }
  }

  private Cursor next(Iterator<Cursor> lines, int row) {
    if (!lines.hasNext()) {
      throw place.breaks(
          "a map " + grid.size() + " wide that ends before row " + row + " is whole", SQUARE_RULE);
    }
    return lines.next();
  }

  private void checkWidth(Cursor line, String what, int width) {
    if (width != grid.size()) {
      throw line.place()
          .breaks(what + ", " + width + " wide in a map " + grid.size() + " wide,", SQUARE_RULE);
    }
  }

  private static void addWalls(List<Spot> row, List<Boolean> walls, Direction side) {
    for (int column = 0; column < row.size(); column++) {
      if (walls.get(column)) {
        row.get(column).walls.add(side);
      }
    }
  }

  private static List<Boolean> readWalls(Cursor line) {
    List<Boolean> walls = new ArrayList<>();
    if (!line.takes(Symbols.CORNER)) {
      throw line.expected("a line of walls such as +---+   +");
    }
    while (!line.isAtEnd()) {
      walls.add(!line.take(DASHES).isEmpty());
      Limits.checkAtMost("the width of the map", walls.size(), Grid.MAX_SIZE);
      if (!line.takes(Symbols.CORNER)) {
        throw line.expected("dashes for a wall or spaces for an opening, and then +");
      }
    }
    return walls;
  }

  private List<Spot> readRow(Cursor line, int row) {
    List<Spot> squares = new ArrayList<>();
    boolean wall = line.takes(Symbols.SIDE_WALL);
    while (!line.isAtEnd()) {
      Spot spot = readSquare(line, new Square(row, squares.size() + 1));
      spot.check(squares.size() < grid.size(), SQUARE_RULE);
      if (wall) {
        spot.walls.add(Direction.LEFT);
      }
      wall = line.takes(Symbols.SIDE_WALL);
      if (wall) {
        spot.walls.add(Direction.RIGHT);
      }
      squares.add(spot);
    }
    checkWidth(line, "row " + row, squares.size());
    return squares;
  }

  private static Spot readSquare(Cursor line, Square square) {
    if (seesMark(line)) {
      throw line.place().error("square " + square + " starts with a mark; " + MARK_ADVICE);
    }
    Spot spot = new Spot(square, line.place(), readTerrain(line, square));
    if (spot.terrain == Terrain.RIVER) {
      spot.flow = readFlow(line, square);
    } else if (spot.terrain == Terrain.WORMHOLE) {
      spot.wormhole = line.number("a wormhole's number, as in W1>2,", 0, MAX_WORMHOLE_NUMBER);
      if (!line.takes(Symbols.LEADS_TO)) {
        throw line.expected("> and the wormhole that square " + square + " leads to");
      }
      spot.leadsTo = line.number("a wormhole's target, as in W1>2,", 0, MAX_WORMHOLE_NUMBER);
    }
    readContents(line, spot);
    return spot;
  }

  private static Terrain readTerrain(Cursor line, Square square) {
    for (Terrain terrain : DRAWN_TERRAINS) {
      if (line.takes(Symbols.letter(terrain))) {
        return terrain;
      }
    }
    throw line.expected("L, R, D, W, A, F or E for square " + square);
  }

  private static Direction readFlow(Cursor line, Square square) {
    for (Direction flow : DIRECTIONS) {
      if (line.takes(Symbols.arrow(flow))) {
        return flow;
      }
    }
    throw line.expected("^, >, v or < for the flow of square " + square);
  }

  /** A mark that is nearer to the next letter than to its own may be meant for either square. */
  private static void readContents(Cursor line, Spot spot) {
    Place loosest = spot.place;
    int widestGap = 0;
    while (seesMark(line)) {
      if (line.gap() > widestGap) {
        widestGap = line.gap();
        loosest = line.place();
      }
      readMark(line, spot);
    }
    if (seesLetter(line) && line.gap() < widestGap) {
      throw loosest.error(
          "this mark follows square " + spot.square + " but is nearer to the next; " + MARK_ADVICE);
    }
  }

  private static boolean seesLetter(Cursor line) {
    return DRAWN_TERRAINS.stream().anyMatch(terrain -> line.sees(Symbols.letter(terrain)));
  }

  private static boolean seesMark(Cursor line) {
    return line.sees(Symbols.PLAYER)
        || line.sees(Symbols.TRUE_TREASURE)
        || line.sees(Symbols.FALSE_TREASURE);
  }

  private static void readMark(Cursor line, Spot spot) {
    if (line.takes(Symbols.PLAYER)) {
      spot.seats.add(line.number("a player's number", 1, Setup.MAX_PLAYERS) - 1);
    } else if (line.takes(Symbols.TRUE_TREASURE)) {
      addTreasure(spot, Treasure.TRUE);
    } else if (line.takes(Symbols.FALSE_TREASURE)) {
      addTreasure(spot, Treasure.FALSE);
    }
  }

  private static void addTreasure(Spot spot, Treasure treasure) {
    spot.check(spot.treasure == Treasure.NONE, "a square holds at most one treasure");
    spot.treasure = treasure;
  }
}
