package dev.parlor.empire.format;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.SplitMix64;
import dev.parlor.core.internal.Text;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.Square;
import dev.parlor.empire.Terrain;
import dev.parlor.empire.model.Clock;
import dev.parlor.empire.model.Names;
import dev.parlor.empire.model.Options;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Town;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.model.War;
import dev.parlor.empire.rules.Opening;
import dev.parlor.empire.rules.SideInvariants;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiConsumer;

/** Reads a scenario: the rows of a map, then lines that each begin with a keyword. */
public final class ScenarioReader {
  private static final ImmutableMap<String, BiConsumer<ScenarioReader, ScenarioLine>> KEYWORDS =
      ImmutableMap.<String, BiConsumer<ScenarioReader, ScenarioLine>>builder()
          .put("city", ScenarioReader::readCity)
          .put("piece", ScenarioReader::readPiece)
          .put("add", ScenarioReader::readAddition)
          .put("reveal", (reader, line) -> reader.revealed.add(line.nextInt("a seat", 0, 1)))
          .put("mover", (reader, line) -> reader.mover = line.nextInt("a seat", 0, 1))
          .put("round", (reader, line) -> reader.round = nextRound(line))
          .put("seed", (reader, line) -> reader.seed = line.nextLong("a seed"))
          .put(
              "round-limit",
              (reader, line) -> reader.options = reader.options.withRoundLimit(nextRound(line)))
          .put(
              "retooling-delay",
              (reader, line) -> reader.options = reader.options.withRetoolingDelay(true))
          .put(
              "slow-damaged-ships",
              (reader, line) -> reader.options = reader.options.withSlowDamagedShips(true))
          .buildOrThrow();
  private static final ImmutableSet<String> REPEATABLE =
      ImmutableSet.of("city", "piece", "add", "reveal");

  private final ScenarioMap map;
  /** The settings and squares that have had their line: a second one would contradict it. */
  private final Set<String> described = new HashSet<>();

  private final Set<Integer> revealed = new HashSet<>();
  private int mover;
  private int round = 1;
  private long seed;
  private Options options = Options.DEFAULT;

  private ScenarioReader(ScenarioMap map) {
    this.map = map;
  }

  /** Reads a scenario. The host's seed, if it gives one, wins over a seed line. */
  public static War parse(String text, OptionalLong hostSeed) {
    List<ScenarioLine> rows = new ArrayList<>();
    List<ScenarioLine> details = new ArrayList<>();
    int number = 0;
    for (String typed : Text.lines(text)) {
      ScenarioLine line = new ScenarioLine(++number, typed);
      if (!line.hasNext()) {
        continue;
      }
      if (KEYWORDS.containsKey(line.next("a word"))) {
        details.add(line);
      } else if (line.hasNext()) {
        throw FormatException.at(
            number,
            1,
            "expected a map row without spaces, or a line that begins with one of "
                + KEYWORDS.keySet() + ", found " + Text.quote(typed));
      } else {
        rows.add(line);
        Limits.checkAtMost("the row count", rows.size(), Squares.STRIDE);
      }
    }
    ScenarioReader reader = new ScenarioReader(new ScenarioMap(rows));
    // The settings go first, wherever they stand, because they bound the other details.
    details.sort(comparing(line -> REPEATABLE.contains(keyword(line))));
    details.forEach(reader::readDetail);
    return reader.toWar(hostSeed.orElse(reader.seed));
  }

  private static String keyword(ScenarioLine line) {
    return Ascii.toLowerCase(line.word());
  }

  private void readDetail(ScenarioLine line) {
    String keyword = keyword(line);
    if (!REPEATABLE.contains(keyword)) {
      checkOnce(line, keyword);
    }
    requireNonNull(KEYWORDS.get(keyword)).accept(this, line);
    line.check(
        round <= options.lastRound(),
        "round " + round + " is past the round limit of " + options.lastRound());
    line.expectEnd();
  }

  private void checkOnce(ScenarioLine line, String subject) {
    line.check(described.add(subject), subject + " is given twice");
  }

  private static int nextRound(ScenarioLine line) {
    return line.nextInt("a round", 1, Options.MAX_ROUNDS);
  }

  private static int nextSquare(ScenarioLine line) {
    return Squares.of(line.nextParsed("a square", Square::parse));
  }

  private void readCity(ScenarioLine line) {
    int square = nextSquare(line);
    ScenarioMap.Force owner = map.owner(square);
    if (owner == null || owner.city(square) == null) {
      throw line.error("neither side has a city at " + line.word());
    }
    checkOnce(line, "the city at " + line.word());
    line.expect("builds");
    PieceType product = line.nextParsed("a piece letter", PieceType::parse);
    int turns = product.buildTurns();
    if (line.hasNext()) {
      line.expect("in");
      turns = line.nextInt("turns", 1, options.firstBuildTurns(product));
    }
    owner.put(Town.idle(square).withWork(product, turns));
  }

  private void readPiece(ScenarioLine line) {
    int square = nextSquare(line);
    ScenarioMap.Force owner = map.owner(square);
    Unit unit = owner == null ? null : owner.drawn(square);
    if (owner == null || unit == null) {
      throw line.error("the map shows no piece at " + line.word());
    }
    checkOnce(line, "the piece at " + line.word());
    Unit detailed = readCondition(line, unit, unit.is(PieceType.FIGHTER));
    checkLoad(line, detailed);
    owner.put(detailed);
  }

  private void readAddition(ScenarioLine line) {
    int square = nextSquare(line);
    ScenarioMap.Force owner = map.owner(square);
    if (owner == null) {
      throw line.error("neither side has a city or ship at " + line.word());
    }
    Unit unit = owner.add(line.nextParsed("a piece letter", PieceType::parse), square);
    Unit ship = owner.drawn(square);
    if (ship != null) {
      line.check(
          ship.type().carries(unit.type()),
          ship.name() + " cannot carry " + Names.withArticle(unit.type()));
      Unit loaded = ship.plusCargo(unit.number());
      checkLoad(line, loaded);
      owner.put(loaded);
      unit = unit.withShip(ship.number());
    }
    owner.put(readCondition(line, unit, false));
  }

  private static void checkLoad(ScenarioLine line, Unit ship) {
    if (ship.room() < 0) {
      throw line.error(ship.name() + " has room for " + ship.capacity() + " with "
          + Names.count(ship.hits(), "hit") + ", but would carry "
          + ship.cargo().size());
    }
  }

  private Unit readCondition(ScenarioLine line, Unit fresh, boolean airborne) {
    Unit unit = fresh;
    while (line.hasNext()) {
      String detail = line.next("a detail");
      checkOnce(line, Text.quote(detail) + " of " + unit.name());
      if (detail.equals("hits")) {
        unit = unit.withHits(line.nextInt("hits", 1, unit.type().maxHits()));
      } else if (airborne && detail.equals("fuel")) {
        unit = unit.withFuel(line.nextInt("fuel", 1, unit.type().maxFuel()));
      } else if (airborne && detail.equals("over")) {
        map.setGround(unit.at(), nextGround(line));
      } else {
        throw line.expected("hits, or for a fighter in the air fuel or over");
      }
    }
    return unit;
  }

  private static Terrain nextGround(ScenarioLine line) {
    return switch (line.next("land or sea")) {
      case "land" -> Terrain.LAND;
      case "sea" -> Terrain.SEA;
      default -> throw line.expected("land or sea");
    };
  }

  private War toWar(long chosenSeed) {
    War position = new War(
        map.toWorld(),
        options,
        Clock.at(round, mover),
        map.toSide(0),
        map.toSide(1),
        new SplitMix64(chosenSeed));
    War war = Opening.open(position, revealed);
    try {
      for (int seat = 0; seat < War.SEATS; seat++) {
        SideInvariants.check(war.knownTo(seat));
      }
    } catch (IllegalArgumentException e) {
      throw FormatException.of(String.valueOf(e.getMessage()));
    }
    return war;
  }
}
