package dev.parlor.labyrinth.picture;

import static dev.parlor.labyrinth.maze.Grid.NOWHERE;

import dev.parlor.core.FormatException;
import dev.parlor.core.internal.AppendLog;
import dev.parlor.core.internal.SplitMix64;
import dev.parlor.core.internal.Text;
import dev.parlor.labyrinth.Terrain;
import dev.parlor.labyrinth.maze.Maze;
import dev.parlor.labyrinth.picture.Drawing.Spot;
import dev.parlor.labyrinth.rules.Hoard;
import dev.parlor.labyrinth.rules.Player;
import dev.parlor.labyrinth.rules.Position;
import dev.parlor.labyrinth.rules.Setup;
import dev.parlor.labyrinth.rules.Start;
import dev.parlor.labyrinth.rules.Treasure;
import dev.parlor.labyrinth.rules.Turn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Reads a picture, and refuses a position that the rules do not allow. */
public final class PictureReader {
  private static final String ONE_TRUE_TREASURE = "exactly one treasure is true";

  private final Drawing drawing;
  private final Legend legend;
  private final Maze maze;
  private final List<Player> players = new ArrayList<>();
  private final List<String> names = new ArrayList<>();

  private PictureReader(Drawing drawing, Legend legend) {
    this.drawing = drawing;
    this.legend = legend;
    this.maze = DrawnMaze.of(drawing);
  }

  /** Returns the position with an empty log. */
  public static Position read(String picture, long seed) {
    Legend legend = new Legend();
    Drawing drawing = null;
    for (Iterator<Cursor> lines = significantLines(picture); lines.hasNext(); ) {
      Cursor line = lines.next();
      if (drawing != null) {
        drawing.checkIsNoRow(line);
        legend.read(line);
      } else if (line.sees(Symbols.CORNER) || line.sees(Symbols.SIDE_WALL)) {
        drawing = new Drawing(line, lines);
      } else {
        legend.read(line);
      }
    }
    if (drawing == null) {
      throw FormatException.of("the text has no map; one starts with a wall such as +---+---+");
    }
    return new PictureReader(drawing, legend).position(seed);
  }

  private static Iterator<Cursor> significantLines(String picture) {
    List<Cursor> significant = new ArrayList<>();
    int number = 0;
    for (String text : Text.lines(picture)) {
      Cursor line = new Cursor(text, ++number);
      if (!line.isAtEnd() && !line.sees(Symbols.COMMENT)) {
        significant.add(line);
      }
    }
    return significant.iterator();
  }

  private Position position(long seed) {
    readPlayers();
    Setup setup = new Setup(
        maze.grid().size(),
        names,
        legend.game.has(Clause.SEPARATE_SUPPLIES),
        maze.hasSideExit(),
        legend.game.number(Clause.ROUND_LIMIT, Setup.NO_ROUND_LIMIT));
    Turn turn = readTurn(setup.roundLimit());
    checkLoads(turn);
    Position position = new Position(
        setup,
        maze,
        readHoard(),
        List.copyOf(players),
        turn,
        new SplitMix64(seed),
        AppendLog.empty());
    // Later in a game, a treasure can be hidden again under a player who does not notice it.
    return legend.game.has(Clause.ROUND) ? position : Start.placePlayers(position);
  }

  private void readPlayers() {
    Map<Integer, Integer> marks = new HashMap<>();
    for (Spot spot : drawing.spots) {
      for (int seat : spot.seats) {
        spot.check(marks.put(seat, drawing.cell(spot)) == null, "a player stands on one square");
        legend.players.putIfAbsent(seat, new Legend.Entry(spot.place));
      }
    }
    if (legend.players.isEmpty()) {
      throw drawing.place.breaks("a map without @1", "there are 1 to 10 players");
    }
    legend.players.forEach((seat, entry) -> {
      if (seat != players.size()) {
        throw entry.place.breaks(
            Symbols.mark(seat) + " without " + Symbols.mark(players.size()),
            "players are numbered from 1");
      }
      players.add(new DrawnPlayer(maze, legend.game, entry).at(marks.getOrDefault(seat, NOWHERE)));
      names.add(entry.name.orElse(Setup.defaultName(seat)));
      try {
        Setup.checkNames(names);
      } catch (IllegalArgumentException badName) {
        throw entry.place.error(String.valueOf(badName.getMessage()));
      }
    });
  }

  private Turn readTurn(int roundLimit) {
    Legend.Entry game = legend.game;
    int round = game.number(Clause.ROUND, 1);
    boolean over = game.has(Clause.DRAWN) || game.has(Clause.WON_BY);
    game.check(Clause.ROUND, round <= roundLimit, "a game ends at its round limit");
    game.check(Clause.TO_MOVE, !over, "nobody moves in a finished game");
    game.check(Clause.MOVES_LEFT, !over, "nobody moves in a finished game");
    game.check(Clause.DRAWN, !game.has(Clause.WON_BY), "a game that is won is not drawn");
    game.check(
        Clause.DRAWN,
        round == roundLimit || players.stream().allMatch(Player::hasResigned),
        "a game is drawn at its round limit, or when everyone has resigned");
    if (game.has(Clause.DRAWN)) {
      return Turn.drawn(round);
    }
    int seat = game.number(over ? Clause.WON_BY : Clause.TO_MOVE, 1) - 1;
    Legend.Entry entry = legend.players.get(seat);
    if (entry == null || entry.has(Clause.DEAD) || entry.has(Clause.RESIGNED)) {
      throw (entry == null ? drawing.place : entry.place)
          .breaks(Symbols.mark(seat), "only a player on the board moves or wins");
    }
    game.check(
        Clause.WON_BY,
        players.get(seat).load() == Treasure.TRUE && players.get(seat).cell() == maze.goal(),
        "only carrying the true treasure out wins");
    return over
        ? Turn.won(round, seat)
        : new Turn(round, seat, game.number(Clause.MOVES_LEFT, Turn.MOVES));
  }

  private void checkLoads(Turn turn) {
    legend.players.forEach((seat, entry) -> {
      Player player = players.get(seat);
      boolean out = player.isOnBoard()
          && (player.cell() == maze.goal() || maze.terrain(player.cell()) == Terrain.FIELD);
      if (out && player.isCarrying() && !(turn.isWon() && turn.player() == seat)) {
        throw entry.place.breaks(
            maze.grid().square(player.cell()), "a treasure that is carried out is judged at once");
      }
    });
  }

  private Hoard readHoard() {
    long trueCount =
        players.stream().filter(player -> player.load() == Treasure.TRUE).count();
    long count = players.stream().filter(Player::isCarrying).count();
    Hoard hoard = Hoard.EMPTY;
    for (Spot spot : drawing.spots) {
      if (spot.treasure != Treasure.NONE) {
        spot.check(spot.terrain != Terrain.EXIT, "no treasure lies on the Exit");
        spot.check(spot.treasure == Treasure.FALSE || ++trueCount == 1, ONE_TRUE_TREASURE);
        spot.check(
            ++count < drawing.spots.size(),
            "there are fewer treasures than squares, so that any can be hidden again");
        hoard = hoard.with(drawing.cell(spot), spot.treasure);
      }
    }
    if (trueCount != 1) {
      throw drawing.place.breaks("a map with " + trueCount + " true treasures", ONE_TRUE_TREASURE);
    }
    return hoard;
  }
}
