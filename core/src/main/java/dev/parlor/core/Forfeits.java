package dev.parlor.core;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import java.util.List;

/**
 * Who has forfeited a match, and when.
 *
 * @param stepIndexes by player, in the order of forfeiting
 */
record Forfeits(ImmutableMap<Integer, Integer> stepIndexes) {
  static final Forfeits NONE = new Forfeits(ImmutableMap.of());

  /** Returns the forfeits once the step at {@code index} has happened. */
  Forfeits after(int index, Step<?> step) {
    if (!step.isForfeit()) {
      return this;
    }
    return new Forfeits(ImmutableMap.<Integer, Integer>builder()
        .putAll(stepIndexes)
        .put(step.player(), index)
        .buildOrThrow());
  }

  Forfeits before(int stepCount) {
    return new Forfeits(
        ImmutableMap.copyOf(Maps.filterValues(stepIndexes, index -> index < stepCount)));
  }

  List<Integer> players() {
    return stepIndexes.keySet().asList();
  }

  boolean isEmpty() {
    return stepIndexes.isEmpty();
  }

  boolean includes(int player) {
    return stepIndexes.containsKey(player);
  }

  boolean cameBefore(int player, int stepIndex) {
    return stepIndexes.getOrDefault(player, stepIndex) < stepIndex;
  }

  /** Returns the game's own outcome, less any winner who had forfeited. */
  Outcome strikeFrom(Outcome outcome) {
    return Outcome.of(
        outcome.winners().stream().filter(winner -> !includes(winner)).toList(), outcome.scores());
  }
}
