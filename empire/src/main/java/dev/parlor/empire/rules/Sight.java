package dev.parlor.empire.rules;

import dev.parlor.empire.PieceType;
import dev.parlor.empire.Terrain;
import dev.parlor.empire.model.Chart;
import dev.parlor.empire.model.Event;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Size;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.model.War;
import dev.parlor.empire.model.World;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Copies the truth onto a side's map, and reports what is new.
 *
 * <p>A piece looks at the start of its turn and after each step. It need not look again before a
 * step: the enemy does not move meanwhile, and whatever the mover changes, it sees.
 */
final class Sight {
  private final Draft draft;
  private final int seat;
  private final Side own;
  private final Side enemy;
  private final int round;
  private final Chart.Editor chart;

  private Sight(Draft draft, int seat) {
    this.draft = draft;
    this.seat = seat;
    this.own = draft.side(seat);
    this.enemy = draft.side(War.enemyOf(seat));
    this.round = draft.clock().round();
    this.chart = own.chart().edit();
  }

  /** Shows a side a square and the eight around it. */
  static void look(Draft draft, int seat, int square) {
    Sight sight = new Sight(draft, seat);
    sight.seeAround(square);
    sight.finish();
  }

  /** Lets every city and piece of a side look. */
  static void lookEverywhere(Draft draft, int seat) {
    Sight sight = new Sight(draft, seat);
    sight.own.cities().forEach(city -> sight.seeAround(city.at()));
    sight.own.units().forEach(unit -> sight.seeAround(unit.at()));
    sight.finish();
  }

  static void reveal(Draft draft, int seat) {
    Sight sight = new Sight(draft, seat);
    Arrays.stream(draft.world.size().squares()).forEach(sight::see);
    sight.finish();
  }

  /** Returns a square's terrain as the side {@code own} would see it now. */
  static Terrain terrain(World world, Side own, Side enemy, int square) {
    Terrain ground = world.ground(square);
    if (ground != Terrain.NEUTRAL_CITY) {
      return ground;
    }
    if (own.city(square) != null) {
      return Terrain.OWN_CITY;
    }
    return enemy.city(square) != null ? Terrain.ENEMY_CITY : ground;
  }

  /** Returns all that the enemy can see of a side's pieces on a square. */
  static @Nullable PieceType visiblePiece(Side side, int square) {
    Unit holder = side.holder(square);
    return holder == null ? null : holder.type();
  }

  private void seeAround(int center) {
    Size size = draft.world.size();
    int lastRow = Math.min(Squares.row(center) + 1, size.rows() - 1);
    int firstColumn = Math.max(Squares.column(center) - 1, 0);
    int lastColumn = Math.min(Squares.column(center) + 1, size.columns() - 1);
    for (int row = Math.max(Squares.row(center) - 1, 0); row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        see(Squares.at(row, column));
      }
    }
  }

  private void see(int square) {
    Terrain terrain = terrain(draft.world, own, enemy, square);
    PieceType piece = visiblePiece(enemy, square);
    if (!chart.note(square, terrain, piece, round)) {
      return;
    }
    if (piece != null) {
      draft.reportSighting(seat, square, piece);
    } else if (terrain == Terrain.NEUTRAL_CITY) {
      draft.report(seat, Event.NEUTRAL_CITY_SIGHTED, square);
    } else if (terrain == Terrain.ENEMY_CITY) {
      draft.report(seat, Event.ENEMY_CITY_SIGHTED, square);
    }
  }

  private void finish() {
    draft.setSide(seat, draft.side(seat).withChart(chart.done()));
  }
}
