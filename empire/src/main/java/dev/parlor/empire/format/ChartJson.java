package dev.parlor.empire.format;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.parlor.core.internal.Json;
import dev.parlor.core.internal.JsonOut;
import dev.parlor.core.internal.Text;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.Square;
import dev.parlor.empire.Terrain;
import dev.parlor.empire.model.Chart;
import dev.parlor.empire.model.Names;
import dev.parlor.empire.model.Size;
import dev.parlor.empire.model.Squares;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;

/** Saves a side's map: rows of terrain symbols, rows of rounds, and a list of enemy pieces. */
final class ChartJson {
  private ChartJson() {}

  static void write(JsonOut out, Chart chart) {
    Size size = chart.size();
    List<Integer> squares = Ints.asList(size.squares());
    writeTerrain(out.key("map"), size, chart::terrain);
    out.key("lastSeen")
        .array(
            Lists.partition(squares, size.columns()),
            (row, cells) -> row.array(cells, (cell, square) -> cell.value(chart.lastSeen(square))));
    out.key("enemies")
        .array(
            Iterables.filter(squares, square -> chart.enemy(square) != null),
            (item, square) -> item.object(members -> members
                .key("at")
                .value(Names.ofSquare(square))
                .key("type")
                .value(requireNonNull(chart.enemy(square)))));
  }

  static Chart read(Json side, Size size, int round) {
    Terrain[] terrain = readTerrain(side.get("map"), size, EnumSet.allOf(Terrain.class));
    List<List<Integer>> lastSeen = side.get("lastSeen")
        .asList(
            size.rows(),
            size.rows(),
            row -> row.asList(size.columns(), size.columns(), cell -> cell.asInt(0, round)));
    Map<Integer, PieceType> enemies = new HashMap<>();
    for (Json enemy : side.get("enemies").asList(0, size.area(), item -> item)) {
      PieceType type = enemy.get("type").asEnum(PieceType.class);
      enemy.check(enemies.put(readSquare(enemy, size), type) == null, "its square is listed twice");
    }
    Chart.Editor chart = Chart.unexplored(size).edit();
    for (int square : size.squares()) {
      int seen = lastSeen.get(Squares.row(square)).get(Squares.column(square));
      chart.note(square, terrain[square], enemies.get(square), seen);
    }
    return chart.done();
  }

  /** Reads the square under an object's key "at". */
  static int readSquare(Json object, Size size) {
    return object.get("at").asParsed(text -> size.check(Square.parse(text)));
  }

  static void writeTerrain(JsonOut out, Size size, IntFunction<Terrain> terrain) {
    out.array(Pictures.rows(size, square -> terrain.apply(square).symbol()), JsonOut::value);
  }

  static Terrain[] readTerrain(Json json, Size size, Set<Terrain> allowed) {
    Terrain[] terrain = new Terrain[size.span()];
    List<Json> rows = json.asList(size.rows(), size.rows(), row -> row);
    for (int row = 0; row < size.rows(); row++) {
      Json line = rows.get(row);
      String symbols = line.asString();
      line.check(
          symbols.length() == size.columns(),
          "expected " + size.columns() + " symbols, found " + symbols.length());
      for (int column = 0; column < size.columns(); column++) {
        Terrain read = Pictures.terrainOf(symbols.charAt(column));
        if (read == null || !allowed.contains(read)) {
          throw line.error("unexpected symbol " + Text.quote(symbols.charAt(column)));
        }
        terrain[Squares.at(row, column)] = read;
      }
    }
    return terrain;
  }
}
