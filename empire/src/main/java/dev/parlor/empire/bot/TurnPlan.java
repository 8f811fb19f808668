package dev.parlor.empire.bot;

import com.google.common.collect.Iterators;
import dev.parlor.empire.Command;
import dev.parlor.empire.Order;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Town;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.rules.Production;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The order of business in one turn. Scouts go first, so that the rest act on what they find. Idle
 * armies get a chance to board both before and after the transports sail.
 */
final class TurnPlan {
  /** A job that is asked for commands until it has no more. */
  @FunctionalInterface
  private interface Task {
    @Nullable
    Command next();
  }

  /** Says what one piece does next, or null if it is done for this turn. */
  @FunctionalInterface
  private interface Commander {
    @Nullable
    Command command(Unit unit);
  }

  private final Situation situation;
  private final Doctrine doctrine;
  private final Queue<Task> tasks = new ArrayDeque<>();
  private final Set<Integer> resting = new HashSet<>();

  TurnPlan(Situation situation, Doctrine doctrine) {
    this.situation = situation;
    this.doctrine = doctrine;
    situation.survey();
    cancelOrders();
    chooseResting();
    command(situation.units(PieceType.FIGHTER), new Fighters(situation)::command);
    command(
        situation.side().units().stream()
            .filter(unit -> Warships.isWarship(unit.type()))
            .toList(),
        new Warships(situation)::command);
    then(this::planLandWar);
  }

  Command next() {
    for (; !tasks.isEmpty(); tasks.remove()) {
      Command command = tasks.element().next();
      if (command != null) {
        return command;
      }
    }
    // A host may have played other commands than ours, and left a city without a product.
    List<Town> idle = Production.idleCities(situation.side());
    return idle.isEmpty() ? Command.end() : Command.build(idle.get(0).square(), PieceType.ARMY);
  }

  private void cancelOrders() {
    for (Unit unit : situation.side().units()) {
      if (!unit.order().equals(Order.AWAKE)) {
        tasks.add(() -> {
          Unit now = situation.side().find(unit.number());
          boolean awake = now == null || now.order().equals(Order.AWAKE);
          return awake ? null : Command.order(unit.number(), Order.AWAKE);
        });
      }
    }
    for (Town city : situation.side().cities()) {
      if (!city.order().equals(Order.AWAKE)) {
        tasks.add(() -> city.equals(situation.side().city(city.at()))
            ? Command.order(city.square(), Order.AWAKE)
            : null);
      }
    }
  }

  private void chooseResting() {
    for (Unit unit : situation.side().units()) {
      if (doctrine.idlePercent() > 0
          && !unit.is(PieceType.FIGHTER)
          && !situation.side().isInCity(unit)
          && situation.dice.nextInt(100) < doctrine.idlePercent()) {
        resting.add(unit.number());
      }
    }
  }

  private void planLandWar() {
    Campaign campaign = new Campaign(situation);
    Ferries ferries = new Ferries(situation, campaign);
    Armies armies = new Armies(situation, campaign, ferries);
    Transports transports = new Transports(situation, campaign, ferries);
    int cityCount = situation.side().cities().size();
    command(campaign.busyArmies(), armies::advance);
    command(campaign.idleArmies(), armies::attackOrBoard);
    for (Unit ship : transports.nearestToActionFirst()) {
      // A transport that has sailed may still have armies to land, so it needs no steps left.
      command(ship.number(), transports::command);
    }
    command(campaign.idleArmies(), armies::muster);
    command(situation.units(PieceType.ARMY), armies::leaveCity);
    then(() -> planProduction(
        situation.side().cities().size() == cityCount ? campaign : new Campaign(situation)));
  }

  private void planProduction(Campaign campaign) {
    Industry industry = new Industry(situation, campaign, doctrine);
    Iterator<Command> changes = industry.changes().iterator();
    tasks.add(() -> Iterators.find(changes, this::isStillOurs, null));
  }

  private boolean isStillOurs(Command change) {
    return situation.side().city(Squares.of(change.city().orElseThrow())) != null;
  }

  private void command(List<Unit> units, Commander commander) {
    for (Unit unit : units) {
      command(unit.number(), now -> now.stepsLeft() > 0 ? commander.command(now) : null);
    }
  }

  private void command(int number, Commander commander) {
    if (!resting.contains(number)) {
      tasks.add(() -> {
        Unit unit = situation.side().find(number);
        return unit == null ? null : commander.command(unit);
      });
    }
  }

  /** Puts off some planning until the tasks so far are done, so that it sees their results. */
  private void then(Runnable planning) {
    tasks.add(() -> {
      planning.run();
      return null;
    });
  }
}
