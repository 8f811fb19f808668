package dev.parlor.empire.format;

import dev.parlor.core.Outcome;
import dev.parlor.core.internal.Json;
import dev.parlor.core.internal.JsonOut;
import dev.parlor.core.internal.OutcomeJson;
import dev.parlor.empire.model.Clock;
import dev.parlor.empire.model.Options;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.War;
import java.util.Optional;

/**
 * Saves how far a game has come. A finished game has an outcome and nobody to move. It still names
 * its last mover, whose steps left, sight and resignation are checked on loading.
 */
final class ClockJson {
  private static final int MAX_CITIES = Squares.STRIDE * Squares.STRIDE;

  private ClockJson() {}

  static void write(JsonOut out, Clock clock) {
    out.key("round").value(clock.round()).key("turn").value(clock.turn());
    out.key(clock.isOver() ? "lastMover" : "toMove").value(clock.mover());
    out.key("grantedTurns").value(clock.grantedTurns());
    OutcomeJson.write(out, Optional.ofNullable(clock.result()));
  }

  static Clock read(Json root, Options options) {
    Outcome result = OutcomeJson.read(root, War.SEATS).orElse(null);
    if (result != null) {
      checkOutcome(root.get("outcome"), result);
    }
    boolean over = result != null;
    root.check(
        !over || root.find("toMove").isEmpty(), "a game with an outcome has no seat to move");
    int round = root.get("round").asInt(1, options.lastRound());
    int mover = root.get(over ? "lastMover" : "toMove").asInt(0, 1);
    int plainTurn = Clock.at(round, mover).turn();
    boolean mayBeGranted = !over && plainTurn > 1;
    int granted = root.get("grantedTurns").asInt(0, mayBeGranted ? Clock.MAX_GRANT + 1 : 0);
    // The end of a game clears its grant, so its last turn may have been a granted one.
    int mostFreeTurns = mostFreeTurns(plainTurn, over ? 1 : granted);
    int turn = root.get("turn").asInt(plainTurn, plainTurn + mostFreeTurns);
    return new Clock(round, turn, mover, granted, result);
  }

  /**
   * Returns how many free turns can have begun by now. Nobody granted the first turn of a game, and
   * a granted turn cannot grant, so at most every second plain turn brings free ones.
   *
   * @param plainTurn the number that this turn would have if nobody had ever granted
   */
  private static int mostFreeTurns(int plainTurn, int grantedTurns) {
    return grantedTurns == 0
        ? (plainTurn - 1) / 2 * Clock.MAX_GRANT
        : plainTurn / 2 * Clock.MAX_GRANT - (grantedTurns - 1);
  }

  private static void checkOutcome(Json json, Outcome outcome) {
    json.check(outcome.winners().size() < War.SEATS, "both sides win");
    json.check(
        outcome.scores().stream().allMatch(score -> score >= 0 && score <= MAX_CITIES),
        "the scores " + outcome.scores() + " are no counts of cities");
  }
}
