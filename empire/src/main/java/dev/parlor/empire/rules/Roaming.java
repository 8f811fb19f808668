package dev.parlor.empire.rules;

import com.google.common.collect.ImmutableList;
import dev.parlor.empire.Direction;
import dev.parlor.empire.Order;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Unit;
import java.util.List;

/** The step of an army under the RANDOM order. */
final class Roaming {
  private static final ImmutableList<StepKind> PREFERENCES =
      ImmutableList.of(StepKind.ASSAULT, StepKind.ATTACK, StepKind.BOARD, StepKind.MOVE);

  private Roaming() {}

  static void act(Draft draft, Unit army) {
    for (StepKind kind : PREFERENCES) {
      List<Direction> choices = Squares.DIRECTIONS.stream()
          .filter(way -> offers(draft.own(), army, Squares.step(army.at(), way), kind))
          .toList();
      if (!choices.isEmpty()) {
        Unit stepping = kind == StepKind.BOARD ? army.withOrder(Order.AWAKE) : army;
        Movement.step(draft, stepping, draft.dice.pick(choices));
        return;
      }
    }
    Movement.giveUpSteps(draft, army);
  }

  private static boolean offers(Side side, Unit army, int to, StepKind kind) {
    return StepKind.of(side, army, to) == kind
        && (kind != StepKind.ATTACK || Forecast.isSoundAttack(side, army, to));
  }
}
