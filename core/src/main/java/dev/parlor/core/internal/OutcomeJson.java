package dev.parlor.core.internal;

import dev.parlor.core.Outcome;
import java.util.Optional;

/** The {@code outcome} member of any save: {@code {"winners":[0],"scores":[5,4]}}, or left out. */
public final class OutcomeJson {
  private static final String KEY = "outcome";

  private OutcomeJson() {}

  public static void write(JsonOut out, Optional<Outcome> outcome) {
    outcome.ifPresent(ended -> out.key(KEY).object(members -> {
      members.key("winners").array(ended.winners(), (list, winner) -> list.value(winner));
      members.key("scores").array(ended.scores(), (list, score) -> list.value(score));
    }));
  }

  /** Refuses a member that differs from what the position itself decides. It may be left out. */
  public static void check(Json holder, int playerCount, Optional<Outcome> actual) {
    read(holder, playerCount)
        .ifPresent(saved -> holder
            .get(KEY)
            .check(
                actual.equals(Optional.of(saved)),
                actual
                    .map(outcome -> "the position says " + outcome)
                    .orElse("the game is not over")));
  }

  /** Reads the member from the object that may hold it. */
  public static Optional<Outcome> read(Json holder, int playerCount) {
    return holder
        .find(KEY)
        .map(outcome -> Outcome.of(
            outcome.get("winners").asList(winner -> winner.asInt(0, playerCount - 1)),
            outcome
                .get("scores")
                .asList(
                    playerCount,
                    playerCount,
                    score -> score.asInt(Integer.MIN_VALUE, Integer.MAX_VALUE))));
  }
}
