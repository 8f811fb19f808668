package dev.parlor.labyrinth.rules;

import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Terrain;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * An announcement without its number and the players' names. Only so many are possible, and the
 * factories share them, so a long log costs one reference an entry.
 */
public record Event(
    Answer answer,
    int player,
    @Nullable Action action,
    @Nullable Terrain terrain,
    @Nullable Stock supplies,
    boolean carrying,
    List<Integer> victims) {
  private static final Map<Event, Event> SHARED = new ConcurrentHashMap<>();

  public static Event of(Answer answer, int player) {
    return share(new Event(answer, player, null, null, null, false, List.of()));
  }

  public static Event of(Answer answer, int player, Action action) {
    return share(new Event(answer, player, action, null, null, false, List.of()));
  }

  public static Event turnBegan(int player, Terrain terrain, Stock supplies, boolean carrying) {
    return share(
        new Event(Answer.TURN_BEGAN, player, null, terrain, supplies, carrying, List.of()));
  }

  public static Event moved(int player, Action step, Terrain terrain) {
    return share(new Event(Answer.MOVED, player, step, terrain, null, false, List.of()));
  }

  public static Event killed(int player, Action shot, List<Integer> victims) {
    return share(
        new Event(Answer.SHOT_KILLED, player, shot, null, null, false, List.copyOf(victims)));
  }

  private static Event share(Event event) {
    return SHARED.computeIfAbsent(event, same -> same);
  }
}
