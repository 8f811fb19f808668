package dev.parlor.empire.facade;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import dev.parlor.core.Outcome;
import dev.parlor.empire.City;
import dev.parlor.empire.Direction;
import dev.parlor.empire.EmpireView;
import dev.parlor.empire.Piece;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.Report;
import dev.parlor.empire.Square;
import dev.parlor.empire.Terrain;
import dev.parlor.empire.format.Pictures;
import dev.parlor.empire.model.Knowledge;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.rules.Forecast;
import dev.parlor.empire.rules.Orders;
import dev.parlor.empire.rules.Production;
import dev.parlor.empire.rules.Routes;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/** The public face of one seat's {@link Knowledge}. */
public record SeatView(Knowledge known) implements EmpireView {
  public static Knowledge knowledgeOf(EmpireView view) {
    return ((SeatView) view).known;
  }

  @Override
  public int seat() {
    return known.seat();
  }

  @Override
  public OptionalInt toMove() {
    return known.clock().toMove();
  }

  @Override
  public Optional<Outcome> outcome() {
    return Optional.ofNullable(known.clock().result());
  }

  @Override
  public int round() {
    return known.clock().round();
  }

  @Override
  public int grantedTurnCount() {
    return known.clock().grantedTurns();
  }

  @Override
  public OptionalInt roundLimit() {
    return known.options().roundLimit();
  }

  @Override
  public boolean hasRetoolingDelay() {
    return known.options().retoolingDelay();
  }

  @Override
  public boolean hasSlowDamagedShips() {
    return known.options().slowDamagedShips();
  }

  @Override
  public int rowCount() {
    return known.size().rows();
  }

  @Override
  public int columnCount() {
    return known.size().columns();
  }

  @Override
  public Terrain terrainAt(Square square) {
    return side().chart().terrain(onMap(square));
  }

  @Override
  public Optional<PieceType> enemyAt(Square square) {
    return Optional.ofNullable(side().chart().enemy(onMap(square)));
  }

  @Override
  public OptionalInt lastSeen(Square square) {
    int round = side().chart().lastSeen(onMap(square));
    return round == 0 ? OptionalInt.empty() : OptionalInt.of(round);
  }

  @Override
  public List<Piece> ownPieces() {
    return Collections.unmodifiableList(side().units());
  }

  @Override
  public List<City> ownCities() {
    return ImmutableList.copyOf(side().cities());
  }

  @Override
  public Optional<Piece> piece(int number) {
    return Optional.ofNullable(side().find(number));
  }

  @Override
  public List<Piece> piecesAt(Square square) {
    int at = onMap(square);
    Unit holder = side().holder(at);
    // A client asks this of every square that it draws, so only a stack costs a search.
    if (holder != null && holder.cargo().isEmpty()) {
      return List.of(holder);
    }
    return holder == null && side().city(at) == null
        ? List.of()
        : List.copyOf(side().unitsAt(at));
  }

  @Override
  public Optional<City> cityAt(Square square) {
    return Optional.ofNullable(side().city(onMap(square)));
  }

  @Override
  public List<Piece> awaitingPieces() {
    return known.isToMove()
        ? ImmutableList.copyOf(Iterables.filter(side().units(), Orders::awaitsCommand))
        : List.of();
  }

  @Override
  public List<City> awaitingCities() {
    return known.isToMove() ? List.copyOf(Production.idleCities(side())) : List.of();
  }

  @Override
  public List<Report> reportsSince(long number) {
    return Collections.unmodifiableList(side().reports().since(number).entries());
  }

  @Override
  public EmpireView since(long number) {
    Side cut = side().withReports(side().reports().since(number));
    return new SeatView(new Knowledge(known.seat(), known.options(), known.clock(), cut));
  }

  @Override
  public long logStart() {
    return side().reports().start();
  }

  @Override
  public long logEnd() {
    return side().reports().next() - 1;
  }

  @Override
  public boolean isFatal(int piece, Direction direction) {
    Unit unit = unit(piece);
    return Forecast.isFatal(side(), unit, Squares.step(unit.at(), direction));
  }

  @Override
  public OptionalDouble odds(int piece, Direction direction) {
    Unit unit = unit(piece);
    return Forecast.odds(side(), unit, Squares.step(unit.at(), direction));
  }

  @Override
  public Optional<List<Direction>> route(int piece, Square target) {
    return Routes.find(side(), unit(piece), onMap(target));
  }

  @Override
  public String picture() {
    return picture(Square.of(0, 0), rowCount(), columnCount());
  }

  @Override
  public String picture(int sector) {
    return Pictures.sector(side(), sector);
  }

  @Override
  public String picture(Square corner, int rows, int columns) {
    checkArgument(rows > 0 && columns > 0, "a picture cannot be %s by %s", rows, columns);
    return Pictures.window(side(), onMap(corner), rows, columns);
  }

  private Side side() {
    return known.side();
  }

  private int onMap(Square square) {
    return known.size().check(square);
  }

  private Unit unit(int number) {
    Unit unit = side().find(number);
    if (unit == null) {
      throw new IllegalArgumentException("seat " + seat() + " has no piece " + number);
    }
    return unit;
  }

  @Override
  public String toString() {
    return "Empire as seat " + seat() + " sees it, " + known.clock() + ": " + side();
  }
}
