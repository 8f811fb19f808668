package dev.parlor.empire.format;

import dev.parlor.core.Outcome;
import dev.parlor.core.internal.Json;
import dev.parlor.core.internal.JsonOut;
import dev.parlor.empire.model.Clock;
import dev.parlor.empire.model.Options;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.War;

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
    Outcome result = clock.result();
    if (result != null) {
      out.key("outcome")
          .object(members -> members
              .key("winners")
              .array(result.winners(), (item, seat) -> item.value(seat))
              .key("scores")
              .array(result.scores(), (item, score) -> item.value(score)));
    }
  }

  static Clock read(Json root, Options options) {
    Outcome result = root.find("outcome").map(ClockJson::readOutcome).orElse(null);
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

  private static Outcome readOutcome(Json json) {
    return Outcome.of(
        json.get("winners").asList(0, 1, seat -> seat.asInt(0, 1)),
        json.get("scores").asList(War.SEATS, War.SEATS, score -> score.asInt(0, MAX_CITIES)));
  }
}
