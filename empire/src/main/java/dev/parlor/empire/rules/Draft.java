package dev.parlor.empire.rules;

import dev.parlor.core.internal.Dice;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Clock;
import dev.parlor.empire.model.Entry;
import dev.parlor.empire.model.Event;
import dev.parlor.empire.model.Options;
import dev.parlor.empire.model.Reports;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.model.War;
import dev.parlor.empire.model.World;
import org.jspecify.annotations.Nullable;

/** The next state while one command is being carried out. */
final class Draft {
  final World world;
  final Options options;
  final Dice dice;

  private final Side[] sides;
  private Clock clock;

  Draft(War war) {
    world = war.world();
    options = war.options();
    dice = war.chance().dice();
    sides = new Side[] {war.first(), war.second()};
    clock = war.clock();
  }

  War toWar() {
    return new War(world, options, clock, sides[0], sides[1], dice.position());
  }

  Clock clock() {
    return clock;
  }

  void setClock(Clock next) {
    clock = next;
  }

  int mover() {
    return clock.mover();
  }

  /** Returns the mover's side. */
  Side own() {
    return sides[mover()];
  }

  Side side(int seat) {
    return sides[seat];
  }

  void setSide(int seat, Side side) {
    sides[seat] = side;
  }

  /** Replaces the piece of a side that has the same number. */
  void put(int seat, Unit unit) {
    sides[seat] = sides[seat].with(unit);
  }

  /** Replaces one of the mover's pieces. */
  void put(Unit unit) {
    put(mover(), unit);
  }

  void report(int seat, Event event, int square) {
    log(seat, event, square, 0, null, null, 0);
  }

  void report(int seat, Event event, int square, Unit unit) {
    log(seat, event, square, unit.number(), unit.type(), null, 0);
  }

  void reportFight(int seat, Event event, int square, Unit unit, Unit other, int survivorHits) {
    log(seat, event, square, unit.number(), unit.type(), other.type(), survivorHits);
  }

  void reportSighting(int seat, int square, PieceType enemy) {
    log(seat, Event.PIECE_SIGHTED, square, 0, null, enemy, 0);
  }

  void reportScrapped(int square, PieceType type) {
    log(mover(), Event.LOST_AT_LIMIT, square, 0, type, null, 0);
  }

  private void log(
      int seat,
      Event event,
      int square,
      int unit,
      @Nullable PieceType type,
      @Nullable PieceType other,
      int hits) {
    Reports reports = sides[seat].reports();
    Entry entry = new Entry(reports.next(), clock.round(), event, square, unit, type, other, hits);
    sides[seat] = sides[seat].withReports(reports.plus(entry));
  }
}
