package dev.parlor.empire.rules;

import static java.util.Objects.requireNonNull;

import dev.parlor.empire.model.Event;
import dev.parlor.empire.model.Town;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.model.War;

/** Fights between pieces, and assaults on cities. */
final class Combat {
  private Combat() {}

  /**
   * Fights until one piece is destroyed, and leaves the other damaged where it stood.
   *
   * @param defenderSeat whose piece holds the square, which may be the mover
   * @return whether the defending side lost its piece or some of its cargo
   */
  static boolean fight(Draft draft, Unit attacker, int defenderSeat, int square) {
    Unit defender = requireNonNull(draft.side(defenderSeat).holder(square));
    int attackerHits = attacker.hits();
    int defenderHits = defender.hits();
    while (attackerHits > 0 && defenderHits > 0) {
      if (draft.dice.nextBoolean()) {
        defenderHits -= attacker.type().damage();
      } else {
        attackerHits -= defender.type().damage();
      }
    }
    int mover = draft.mover();
    if (attackerHits > 0) {
      draft.reportFight(mover, Event.ATTACK_WON, square, attacker, defender, attackerHits);
      draft.reportFight(defenderSeat, Event.DEFENSE_LOST, square, defender, attacker, attackerHits);
      Losses.remove(draft, defenderSeat, defender.number(), square);
      damage(draft, mover, attacker.number(), attackerHits, square);
      return true;
    }
    draft.reportFight(mover, Event.ATTACK_LOST, square, attacker, defender, defenderHits);
    draft.reportFight(defenderSeat, Event.DEFENSE_WON, square, defender, attacker, defenderHits);
    Losses.remove(draft, mover, attacker.number(), square);
    return damage(draft, defenderSeat, defender.number(), defenderHits, square);
  }

  /** Returns whether the damage cost cargo. A ship that it slows loses its second step at once. */
  private static boolean damage(Draft draft, int seat, int number, int hitsLeft, int square) {
    Unit before = draft.side(seat).unit(number);
    Unit after = before.withHits(hitsLeft);
    int stepsLost = draft.options.steps(before) - draft.options.steps(after);
    draft.put(seat, after.withStepsLeft(Math.max(0, before.stepsLeft() - stepsLost)));
    return Losses.shedCargo(draft, seat, number, square);
  }

  /** Spends an army on one toss of the coin for a city. */
  static void assault(Draft draft, Unit army, int square) {
    int mover = draft.mover();
    int enemy = War.enemyOf(mover);
    boolean defended = draft.side(enemy).city(square) != null;
    boolean captured = draft.dice.nextBoolean();
    Losses.destroy(
        draft, mover, army, square, captured ? Event.CITY_CAPTURED : Event.ASSAULT_FAILED);
    if (captured) {
      draft.setSide(mover, draft.own().withCity(Town.idle(square)));
    }
    if (defended && captured) {
      surrender(draft, enemy, square);
    } else if (defended) {
      draft.report(enemy, Event.CITY_HELD, square);
    }
  }

  private static void surrender(Draft draft, int seat, int square) {
    draft.report(seat, Event.CITY_LOST, square);
    for (Unit unit : draft.side(seat).unitsAt(square)) {
      Losses.destroy(draft, seat, unit, square, Event.LOST_WITH_CITY);
    }
    draft.setSide(seat, draft.side(seat).withoutCity(square));
    Sight.look(draft, seat, square);
  }
}
