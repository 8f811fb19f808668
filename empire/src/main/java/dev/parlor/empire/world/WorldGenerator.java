package dev.parlor.empire.world;

import com.google.common.primitives.Ints;
import dev.parlor.core.internal.Dice;
import dev.parlor.empire.Terrain;
import dev.parlor.empire.model.Size;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.War;
import dev.parlor.empire.model.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Makes a world from dice. Random heights are smoothed into hills, the low ground is flooded, and
 * cities are scattered over what stays dry. A world that would not give both sides a fair start, or
 * that has cities no ship can reach, is thrown away for the next.
 */
public final class WorldGenerator {
  public static final int MIN_SIDE = 20;

  private static final int HEIGHTS = 1 << 20;
  private static final int SMOOTHING_PASSES = 5;
  private static final int SEA_PERCENT = 70;
  private static final double CITIES_PER_SQUARE = 70.0 / (60 * 100);
  private static final int CITY_SPACING = 5;
  private static final int MIN_HOME_CITIES = 2;

  /** A world, and the square of each seat's first city. */
  public record Start(World world, List<Integer> homes) {}

  private final Size size;
  private final int[] squares;
  private final Dice dice;

  private WorldGenerator(Size size, Dice dice) {
    this.size = size;
    this.squares = size.squares();
    this.dice = dice;
  }

  public static Start generate(Size size, Dice dice) {
    WorldGenerator generator = new WorldGenerator(size, dice);
    Optional<Start> start = Optional.empty();
    while (start.isEmpty()) {
      start = generator.attempt();
    }
    return start.get();
  }

  private Optional<Start> attempt() {
    Terrain[] ground = flood(hills());
    List<Integer> cities = scatterCities(ground);
    cities.forEach(city -> ground[city] = Terrain.NEUTRAL_CITY);
    return chooseHomes(ground, cities)
        .map(homes -> new Start(new World(size, square -> ground[square]), homes));
  }

  private int[] hills() {
    int[] heights = new int[size.span()];
    for (int square : squares) {
      heights[square] = dice.nextInt(HEIGHTS);
    }
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++) {
      int[] smoother = new int[size.span()];
      for (int square : squares) {
        smoother[square] = averageAround(heights, Squares.row(square), Squares.column(square));
      }
      heights = smoother;
    }
    return heights;
  }

  private int averageAround(int[] heights, int row, int column) {
    int sum = 0;
    int count = 0;
    for (int r = Math.max(0, row - 1); r <= Math.min(size.rows() - 1, row + 1); r++) {
      for (int c = Math.max(0, column - 1); c <= Math.min(size.columns() - 1, column + 1); c++) {
        sum += heights[Squares.at(r, c)];
        count++;
      }
    }
    return sum / count;
  }

  private Terrain[] flood(int[] heights) {
    // Each key is a height, then its square: equal heights flood in reading order.
    long[] lowestFirst = Arrays.stream(squares)
        .mapToLong(square -> (long) heights[square] << Integer.SIZE | square)
        .sorted()
        .toArray();
    int seaCount = size.area() * SEA_PERCENT / 100;
    Terrain[] ground = new Terrain[size.span()];
    for (int rank = 0; rank < lowestFirst.length; rank++) {
      ground[(int) lowestFirst[rank]] = rank < seaCount ? Terrain.SEA : Terrain.LAND;
    }
    return ground;
  }

  private List<Integer> scatterCities(Terrain[] ground) {
    List<Integer> sites = Ints.asList(Arrays.stream(squares)
        .filter(square -> ground[square] == Terrain.LAND && size.isInside(square))
        .toArray());
    dice.shuffle(sites);
    long wanted = Math.round(size.area() * CITIES_PER_SQUARE);
    List<Integer> cities = new ArrayList<>();
    for (int spacing = CITY_SPACING; spacing > 0; spacing--) {
      for (int site : sites) {
        if (cities.size() < wanted && isClear(site, cities, spacing)) {
          cities.add(site);
        }
      }
    }
    return cities;
  }

  private static boolean isClear(int site, List<Integer> cities, int spacing) {
    return cities.stream().allMatch(city -> Squares.distance(site, city) >= spacing);
  }

  private Optional<List<Integer>> chooseHomes(Terrain[] ground, List<Integer> cities) {
    Regions lands = new Regions(size, square -> ground[square] != Terrain.SEA);
    Regions seas = new Regions(size, square -> ground[square] == Terrain.SEA);
    int ocean = seas.largest();
    BitSet onOcean = new BitSet();
    BitSet withPort = new BitSet();
    for (int square : squares) {
      int land = lands.at(square);
      if (land != Regions.NONE && Squares.anyAround(square, next -> seas.at(next) == ocean)) {
        onOcean.set(land);
        if (ground[square].isCity()) {
          withPort.set(land);
        }
      }
    }
    List<Integer> cityLands = cities.stream().map(lands::at).toList();
    List<Integer> fit = cities.stream()
        .filter(city -> withPort.get(lands.at(city)))
        .filter(city -> Collections.frequency(cityLands, lands.at(city)) >= MIN_HOME_CITIES)
        .toList();
    if (!cityLands.stream().allMatch(onOcean::get)
        || fit.stream().map(lands::at).distinct().count() < War.SEATS) {
      return Optional.empty();
    }
    int first = dice.pick(fit);
    int second =
        dice.pick(fit.stream().filter(city -> lands.at(city) != lands.at(first)).toList());
    // The first pick favors large landmasses, so a coin decides which seat gets it.
    return Optional.of(dice.nextBoolean() ? List.of(first, second) : List.of(second, first));
  }
}
