package dev.parlor.core;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Who has left a match, by forfeit or by the game's own resignation.
 *
 * @param byPlayer in the order of leaving
 */
record Departures(ImmutableMap<Integer, Departure> byPlayer) {
  static final Departures NONE = new Departures(ImmutableMap.of());

  record Departure(int stepIndex, boolean isForfeit) {}

  /** Returns the departures once the step at {@code index} has happened. */
  <M> Departures after(Game<?, M, ?> game, int index, Step<M> step) {
    boolean leaves = step.isForfeit()
        || game.resignation().filter(resign -> resign.equals(step.move())).isPresent();
    if (!leaves || hasLeft(step.player())) {
      return this;
    }
    return new Departures(ImmutableMap.<Integer, Departure>builder()
        .putAll(byPlayer)
        .put(step.player(), new Departure(index, step.isForfeit()))
        .buildOrThrow());
  }

  Departures before(int stepCount) {
    return new Departures(byPlayer.entrySet().stream()
        .filter(entry -> entry.getValue().stepIndex() < stepCount)
        .collect(toImmutableMap(Map.Entry::getKey, Map.Entry::getValue)));
  }

  boolean hasLeft(int player) {
    return byPlayer.containsKey(player);
  }

  boolean forfeitedBefore(int player, int stepIndex) {
    Departure departure = byPlayer.get(player);
    return departure != null && departure.isForfeit() && departure.stepIndex() < stepIndex;
  }

  List<Integer> forfeits() {
    return byPlayer.entrySet().stream()
        .filter(entry -> entry.getValue().isForfeit())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Returns whether forfeits have left too few players to go on. */
  boolean endMatchOf(int playerCount) {
    return !byPlayer.isEmpty()
        && playerCount - byPlayer.size() < 2
        && !forfeits().isEmpty();
  }

  Outcome walkover(int playerCount) {
    List<Integer> players = IntStream.range(0, playerCount).boxed().toList();
    return Outcome.of(
        players.stream().filter(player -> !hasLeft(player)).toList(),
        players.stream().map(player -> hasLeft(player) ? 0 : 1).toList());
  }

  /** Returns the game's own outcome, less any winner who had forfeited. */
  Outcome withoutForfeits(Outcome outcome) {
    List<Integer> forfeits = forfeits();
    return Outcome.of(
        outcome.winners().stream().filter(winner -> !forfeits.contains(winner)).toList(),
        outcome.scores());
  }
}
