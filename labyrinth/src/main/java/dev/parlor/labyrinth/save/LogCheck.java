package dev.parlor.labyrinth.save;

import com.google.common.collect.Iterables;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Json;
import dev.parlor.labyrinth.rules.Answer;
import dev.parlor.labyrinth.rules.Event;
import dev.parlor.labyrinth.rules.Position;
import dev.parlor.labyrinth.rules.Referee;
import dev.parlor.labyrinth.rules.Stock;
import dev.parlor.labyrinth.rules.Turn;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Refuses a log that contradicts itself, or what it is saved with. The moves are not replayed: the
 * log of a drawn map starts in mid-game, and a view may hold only the end of one.
 */
final class LogCheck {
  private final Json json;
  private final List<Event> log;

  LogCheck(Json json, List<Event> log) {
    this.json = json;
    this.log = log;
  }

  /** Checks a log, or the end of one. */
  void checkLeadsUpTo(Turn turn) {
    Set<Integer> resigned = new HashSet<>();
    for (int index = 0; index < log.size(); index++) {
      Event event = log.get(index);
      boolean ends = event.answer() == Answer.TRUE_TREASURE || event.answer() == Answer.DRAWN;
      if (ends && !(turn.isOver() && index == log.size() - 1)) {
        throw errorAt(index, "\"" + event.answer().kind() + "\" ends the game, yet it goes on");
      }
      for (int seat : participants(event)) {
        if (resigned.contains(seat)) {
          throw errorAt(index, "player " + seat + " has already resigned");
        }
      }
      if (event.answer() == Answer.RESIGNED) {
        resigned.add(event.player());
      }
    }
    json.check(leadsUpTo(turn), "the log does not lead up to the current turn");
  }

  /** Checks a whole log against a position whose own log is empty. */
  void checkAgreesWith(Position drawn) {
    json.check(
        log.isEmpty() ? drawn.turn().isOver() : log.get(0).answer() == Answer.TURN_BEGAN,
        "the log must start with the opening of a turn");
    checkResignations(drawn);
    if (endsWithOpeningFor(drawn.turn().player())) {
      Event due = Referee.open(drawn).log().get(0);
      if (!last().equals(due)) {
        throw errorAt(
            log.size() - 1,
            "the picture has the turn open on " + due.terrain() + " with " + due.supplies()
                + " and " + (due.carrying() ? "a" : "no") + " treasure");
      }
    }
  }

  /** Checks the end of a log against the supplies that a view gives its seat. */
  void checkAgreesWith(int seat, Stock supplies) {
    if (endsWithOpeningFor(seat) && !supplies.equals(last().supplies())) {
      throw errorAt(log.size() - 1, "the view has the turn open with " + supplies);
    }
  }

  /** A player who is never heard of may have resigned before the map was drawn. */
  private void checkResignations(Position drawn) {
    Map<Integer, Boolean> resignedBySeat = new TreeMap<>();
    for (Event event : log) {
      for (int seat : participants(event)) {
        resignedBySeat.put(seat, event.answer() == Answer.RESIGNED);
      }
    }
    resignedBySeat.forEach((seat, resigned) -> json.check(
        resigned == drawn.player(seat).hasResigned(),
        "player " + seat + " has resigned in "
            + (resigned ? "the log but not in the picture" : "the picture but not in the log")));
  }

  /** A draw names the last to move, who may have resigned, but is about nobody. */
  private static Iterable<Integer> participants(Event event) {
    return event.answer() == Answer.DRAWN
        ? List.of()
        : Iterables.concat(List.of(event.player()), event.victims());
  }

  private boolean leadsUpTo(Turn turn) {
    if (log.isEmpty()) {
      return true;
    }
    if (turn.isWon()) {
      return last().equals(Event.of(Answer.TRUE_TREASURE, turn.player()));
    }
    if (turn.isOver()) {
      return last().answer() == Answer.DRAWN;
    }
    int moves = 0;
    for (int index = log.size() - 1; index >= 0; index--) {
      Event event = log.get(index);
      moves += event.action() == null ? 0 : 1;
      if (event.player() != turn.player() || moves + turn.movesLeft() > Turn.MOVES) {
        return false;
      }
      if (event.answer() == Answer.TURN_BEGAN) {
        // A drawn position may open in mid-turn.
        return index == 0 || moves + turn.movesLeft() == Turn.MOVES;
      }
    }
    return true;
  }

  private boolean endsWithOpeningFor(int seat) {
    return !log.isEmpty() && last().answer() == Answer.TURN_BEGAN && last().player() == seat;
  }

  private Event last() {
    return log.get(log.size() - 1);
  }

  private FormatException errorAt(int index, String reason) {
    return json.asList(entry -> entry).get(index).error(reason);
  }
}
