package dev.parlor.empire.rules;

import dev.parlor.core.Outcome;
import dev.parlor.empire.model.Side;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ways in which a game ends. A side's score is its number of cities. */
final class Endings {
  private Endings() {}

  static void endIfDefeated(Draft draft) {
    Outcome defeat = byDefeat(draft.side(0), draft.side(1));
    if (defeat != null) {
      finish(draft, defeat);
    }
  }

  static void resign(Draft draft) {
    finish(draft, byResignation(draft.side(0), draft.side(1), draft.mover()));
  }

  static void endAtRoundLimit(Draft draft) {
    finish(draft, byCities(draft.side(0), draft.side(1)));
  }

  /** Returns null while both sides stand. One fight can finish both, which is a draw. */
  static @Nullable Outcome byDefeat(Side first, Side second) {
    boolean firstStands = !first.isDefeated();
    boolean secondStands = !second.isDefeated();
    return firstStands && secondStands ? null : outcome(first, second, firstStands, secondStands);
  }

  static Outcome byResignation(Side first, Side second, int resigner) {
    return outcome(first, second, resigner == 1, resigner == 0);
  }

  static Outcome byCities(Side first, Side second) {
    int lead = first.cities().size() - second.cities().size();
    return outcome(first, second, lead > 0, lead < 0);
  }

  private static Outcome outcome(Side first, Side second, boolean firstWins, boolean secondWins) {
    List<Integer> winners = firstWins || secondWins ? List.of(firstWins ? 0 : 1) : List.of();
    return Outcome.of(winners, List.of(first.cities().size(), second.cities().size()));
  }

  private static void finish(Draft draft, Outcome outcome) {
    draft.setClock(draft.clock().withResult(outcome));
  }
}
