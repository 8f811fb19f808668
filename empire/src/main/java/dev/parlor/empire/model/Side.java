package dev.parlor.empire.model;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.Terrain;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * All that one side has and knows. Nothing here is secret from that side, so a rule that reads only
 * a {@code Side} cannot leak.
 */
public final class Side {
  private static final Comparator<Town> READING_ORDER = comparingInt(Town::at);

  private final Roster roster;
  /** An index of the roster: the number of the piece that holds each square outside a city. */
  private final SquareGrid holders;

  private final int nextNumber;
  private final ImmutableList<Town> cities;
  private final Chart chart;
  private final Reports reports;

  private Side(
      Roster roster,
      SquareGrid holders,
      int nextNumber,
      ImmutableList<Town> cities,
      Chart chart,
      Reports reports) {
    this.roster = roster;
    this.holders = holders;
    this.nextNumber = nextNumber;
    this.cities = cities;
    this.chart = chart;
    this.reports = reports;
  }

  /** Returns a side with no reports. The pieces must be in order of number. */
  public static Side of(List<Unit> units, int nextNumber, List<Town> cities, Chart chart) {
    Set<Integer> indoors = cities.stream().map(Town::at).collect(Collectors.toSet());
    SquareGrid.Editor holders = SquareGrid.blank(chart.size()).edit();
    for (Unit unit : units) {
      if (!unit.isAboard() && !indoors.contains(unit.at())) {
        holders.set(unit.at(), unit.number());
      }
    }
    return new Side(
        Roster.of(units),
        holders.done(),
        nextNumber,
        ImmutableList.sortedCopyOf(READING_ORDER, cities),
        chart,
        Reports.NONE);
  }

  /** Returns the pieces, oldest first. */
  public List<Unit> units() {
    return roster.asList();
  }

  public @Nullable Unit find(int number) {
    return roster.find(number);
  }

  /** Returns a piece that is known to be alive. */
  public Unit unit(int number) {
    return requireNonNull(roster.find(number));
  }

  /** Returns whether a piece stands on a square outside a city. */
  public boolean holds(int square) {
    return holders.get(square) != 0;
  }

  /** Returns the piece that stands on a square outside a city, and is not cargo. */
  public @Nullable Unit holder(int square) {
    int number = holders.get(square);
    return number == 0 ? null : roster.find(number);
  }

  public List<Unit> unitsAt(int square) {
    return units().stream().filter(unit -> unit.at() == square).toList();
  }

  public int count(PieceType type) {
    return (int) units().stream().filter(unit -> unit.is(type)).count();
  }

  public boolean isInCity(Unit unit) {
    return chart.terrain(unit.at()) == Terrain.OWN_CITY;
  }

  public boolean isAirborne(Unit unit) {
    return unit.is(PieceType.FIGHTER) && !unit.isAboard() && !isInCity(unit);
  }

  public boolean isDefeated() {
    return cities.isEmpty() && count(PieceType.ARMY) == 0;
  }

  public int nextNumber() {
    return nextNumber;
  }

  /** Returns the cities in reading order. */
  public ImmutableList<Town> cities() {
    return cities;
  }

  public @Nullable Town city(int square) {
    int index = Collections.binarySearch(cities, Town.idle(square), READING_ORDER);
    return index < 0 ? null : cities.get(index);
  }

  public Chart chart() {
    return chart;
  }

  public Reports reports() {
    return reports;
  }

  /** Replaces the piece that has the same number. */
  public Side with(Unit unit) {
    Unit old = unit(unit.number());
    SquareGrid index = holders;
    if (old.at() != unit.at()) {
      SquareGrid.Editor editor = vacate(old);
      if (!unit.isAboard() && !isInCity(unit)) {
        editor.set(unit.at(), unit.number());
      }
      index = editor.done();
    }
    return new Side(roster.replacing(unit), index, nextNumber, cities, chart, reports);
  }

  /** Changes every piece in a way that leaves it where it is. */
  public Side withEachUnit(UnaryOperator<Unit> change) {
    return new Side(roster.map(change), holders, nextNumber, cities, chart, reports);
  }

  /** Adds a piece in a city, which has the {@link #nextNumber}. */
  public Side plusBuilt(Unit unit) {
    return new Side(roster.plusNewest(unit), holders, nextNumber + 1, cities, chart, reports);
  }

  public Side withoutUnit(int number) {
    SquareGrid index = vacate(unit(number)).done();
    return new Side(roster.without(number), index, nextNumber, cities, chart, reports);
  }

  private SquareGrid.Editor vacate(Unit unit) {
    SquareGrid.Editor editor = holders.edit();
    if (holders.get(unit.at()) == unit.number()) {
      editor.set(unit.at(), 0);
    }
    return editor;
  }

  /** Adds a city, or replaces the one on the same square. */
  public Side withCity(Town city) {
    return withCities(Iterables.concat(citiesBut(city.at()), List.of(city)));
  }

  public Side withoutCity(int square) {
    return withCities(citiesBut(square));
  }

  public Side withCities(Iterable<Town> owned) {
    ImmutableList<Town> sorted = ImmutableList.sortedCopyOf(READING_ORDER, owned);
    return new Side(roster, holders, nextNumber, sorted, chart, reports);
  }

  private Iterable<Town> citiesBut(int square) {
    return Iterables.filter(cities, city -> city.at() != square);
  }

  public Side withChart(Chart next) {
    return new Side(roster, holders, nextNumber, cities, next, reports);
  }

  public Side withReports(Reports next) {
    return new Side(roster, holders, nextNumber, cities, chart, next);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Side that
        && nextNumber == that.nextNumber
        && roster.equals(that.roster)
        && cities.equals(that.cities)
        && chart.equals(that.chart)
        && reports.equals(that.reports);
  }

  @Override
  public int hashCode() {
    return Objects.hash(roster, cities, chart, reports.next());
  }

  @Override
  public String toString() {
    return cities.size() + (cities.size() == 1 ? " city" : " cities") + " and "
        + Names.count(units().size(), "piece");
  }
}
