package dev.parlor.empire.bot;

import dev.parlor.core.internal.Dice;
import dev.parlor.empire.Command;
import dev.parlor.empire.model.Knowledge;
import org.jspecify.annotations.Nullable;

/** Answers each view with the next command of the turn's plan, and plans anew when it must. */
public final class Emperor {
  private final Doctrine doctrine;
  private final Dice dice;
  private @Nullable Situation situation;
  private @Nullable TurnPlan plan;

  public Emperor(Doctrine doctrine, Dice dice) {
    this.doctrine = doctrine;
    this.dice = dice;
  }

  public Command choose(Knowledge known) {
    if (situation == null || !situation.size().equals(known.size())) {
      situation = new Situation(known, dice);
      plan = null;
    }
    boolean sameTurn = situation.leadsTo(known);
    situation.update(known);
    if (plan == null || !sameTurn) {
      plan = new TurnPlan(situation, doctrine);
    }
    return plan.next();
  }
}
