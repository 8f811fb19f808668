package dev.parlor.empire.format;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.Comparators;
import com.google.common.collect.ImmutableList;
import dev.parlor.core.internal.AppendLog;
import dev.parlor.core.internal.Json;
import dev.parlor.core.internal.JsonOut;
import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.Text;
import dev.parlor.empire.Order;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Entry;
import dev.parlor.empire.model.Event;
import dev.parlor.empire.model.Reports;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Size;
import dev.parlor.empire.model.Town;
import dev.parlor.empire.model.Unit;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Saves one side: its map, cities, pieces and reports. */
final class SideJson {
  /** Far beyond any game, and far enough below overflow for a loaded game to go on. */
  private static final int MAX_PIECE_NUMBER = 1 << 30;

  private static final int MAX_PIECES =
      Arrays.stream(PieceType.values()).mapToInt(PieceType::limit).sum();

  private final Size size;
  private final int round;

  SideJson(Size size, int round) {
    this.size = size;
    this.round = round;
  }

  static void write(JsonOut json, Side side) {
    json.object(out -> {
      ChartJson.write(out, side.chart());
      writeObjects(out.key("cities"), side.cities(), SideJson::writeCity);
      out.key("nextPiece").value(side.nextNumber());
      writeObjects(out.key("pieces"), side.units(), SideJson::writeUnit);
      out.key("logStart").value(side.reports().start());
      writeObjects(out.key("reports"), side.reports().entries(), SideJson::writeEntry);
    });
  }

  private static <T> void writeObjects(JsonOut out, List<T> items, BiConsumer<JsonOut, T> members) {
    out.array(items, (array, item) -> array.object(object -> members.accept(object, item)));
  }

  Side read(Json json) {
    int nextNumber = json.get("nextPiece").asInt(1, MAX_PIECE_NUMBER);
    Side side = Side.of(
        readUnits(json.get("pieces"), nextNumber),
        nextNumber,
        json.get("cities").asList(0, size.area(), this::readCity),
        ChartJson.read(json, size, round));
    return side.withReports(readReports(json, nextNumber));
  }

  private static void writeCity(JsonOut out, Town city) {
    out.key("at").value(city.square().toString());
    city.product()
        .ifPresent(type -> out.key("product").value(type).key("turnsLeft").value(city.turnsLeft()));
    out.key("order").value(city.order().toString());
  }

  private Town readCity(Json json) {
    Town city = Town.idle(ChartJson.readSquare(json, size))
        .withOrder(json.get("order").asParsed(Order::parse));
    return json.find("product")
        .map(product -> product.asEnum(PieceType.class))
        .map(type -> city.withWork(type, json.get("turnsLeft").asInt(1, Integer.MAX_VALUE)))
        .orElse(city);
  }

  private static void writeUnit(JsonOut out, Unit unit) {
    out.key("number").value(unit.number()).key("type").value(unit.type());
    out.key("at").value(unit.square().toString()).key("hits").value(unit.hits());
    if (unit.is(PieceType.FIGHTER)) {
      out.key("fuel").value(unit.fuel());
    }
    out.key("stepsLeft").value(unit.stepsLeft()).key("order").value(unit.order().toString());
    unit.aboard().ifPresent(ship -> out.key("aboard").value(ship));
  }

  private List<Unit> readUnits(Json json, int nextNumber) {
    List<Unit> units = json.asList(0, MAX_PIECES, unit -> readUnit(unit, nextNumber));
    json.check(
        Comparators.isInStrictOrder(units, comparingInt(Unit::number)),
        "the pieces must be in order of number, each number once");
    Map<Integer, List<Integer>> holds = units.stream()
        .collect(Collectors.groupingBy(
            Unit::ship, Collectors.mapping(Unit::number, Collectors.toList())));
    return units.stream()
        .map(unit -> unit.withCargo(holds.getOrDefault(unit.number(), List.of())))
        .toList();
  }

  private Unit readUnit(Json json, int nextNumber) {
    PieceType type = json.get("type").asEnum(PieceType.class);
    return new Unit(
        json.get("number").asInt(1, nextNumber - 1),
        type,
        ChartJson.readSquare(json, size),
        json.get("hits").asInt(1, type.maxHits()),
        type == PieceType.FIGHTER ? json.get("fuel").asInt(1, type.maxFuel()) : 0,
        json.get("stepsLeft").asInt(0, type.steps()),
        json.get("order").asParsed(Order::parse),
        json.find("aboard").map(ship -> ship.asInt(1, nextNumber - 1)).orElse(Unit.NO_SHIP),
        ImmutableList.of());
  }

  private static void writeEntry(JsonOut out, Entry entry) {
    out.key("kind").value(entry.kind().toString()).key("round").value(entry.round());
    out.key("at").value(entry.square().toString());
    entry.piece().ifPresent(number -> out.key("piece").value(number));
    entry.pieceType().ifPresent(type -> out.key("type").value(type));
    entry.otherType().ifPresent(type -> out.key("other").value(type));
    entry.survivorHits().ifPresent(hits -> out.key("hits").value(hits));
  }

  private Reports readReports(Json side, int nextNumber) {
    Reports reports =
        new Reports(AppendLog.empty(), side.get("logStart").asLong(1, Limits.MAX_LOG_START));
    int earliestRound = 1;
    for (Json json : side.get("reports").asList(0, Reports.MAX_KEPT, item -> item)) {
      Event event = readEvent(json.get("kind"));
      Entry entry = new Entry(
          reports.next(),
          json.get("round").asInt(earliestRound, round),
          event,
          ChartJson.readSquare(json, size),
          event.hasPiece() ? json.get("piece").asInt(1, nextNumber - 1) : 0,
          event.hasType() ? json.get("type").asEnum(PieceType.class) : null,
          event.hasOther() ? json.get("other").asEnum(PieceType.class) : null,
          event.hasHits() ? json.get("hits").asInt(1, PieceType.BATTLESHIP.maxHits()) : 0);
      reports = reports.plus(entry);
      earliestRound = entry.round();
    }
    return reports;
  }

  private static Event readEvent(Json kind) {
    String name = kind.asString();
    return Event.named(name)
        .orElseThrow(() -> kind.error("unknown kind of report " + Text.quote(name)));
  }
}
