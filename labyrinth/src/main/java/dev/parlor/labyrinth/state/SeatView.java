package dev.parlor.labyrinth.state;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.Outcome;
import dev.parlor.core.internal.AppendLog;
import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Announcement;
import dev.parlor.labyrinth.LabyrinthView;
import dev.parlor.labyrinth.rules.Event;
import dev.parlor.labyrinth.rules.Position;
import dev.parlor.labyrinth.rules.Setup;
import dev.parlor.labyrinth.rules.Stock;
import dev.parlor.labyrinth.rules.Turn;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.RandomAccess;

/** A view. It keeps no reference to the position, so not even reflection finds a secret in it. */
public record SeatView(
    Setup setup, int seat, Turn turn, Stock supplies, long logStart, AppendLog<Event> events)
    implements LabyrinthView {

  public static SeatView of(Position position, int seat) {
    return new SeatView(
        position.setup(),
        seat,
        position.turn(),
        position.player(seat).supplies(),
        1,
        position.log());
  }

  public List<Action> legalMoves() {
    return !turn.isOver() && turn.player() == seat ? supplies.legalMoves() : List.of();
  }

  @Override
  public int size() {
    return setup.size();
  }

  @Override
  public List<String> names() {
    return setup.names();
  }

  @Override
  public boolean hasSideExit() {
    return setup.sideExit();
  }

  @Override
  public OptionalInt roundLimit() {
    return setup.hasRoundLimit() ? OptionalInt.of(setup.roundLimit()) : OptionalInt.empty();
  }

  @Override
  public int round() {
    return turn.round();
  }

  @Override
  public OptionalInt toMove() {
    return turn.toMove();
  }

  @Override
  public int movesLeft() {
    return turn.movesLeft();
  }

  @Override
  public Optional<Outcome> outcome() {
    return turn.outcome(setup.playerCount());
  }

  @Override
  public List<Announcement> log() {
    return new Log();
  }

  @Override
  public long logEnd() {
    return logStart + events.size() - 1;
  }

  @Override
  public LabyrinthView since(long number) {
    checkArgument(number >= 0, "the entry number is negative: %s", number);
    int kept = (int) Math.max(0, Math.min(events.size(), logEnd() - number));
    return new SeatView(setup, seat, turn, supplies, logEnd() + 1 - kept, events.keepLast(kept));
  }

  @Override
  public String toString() {
    return "view of " + names().get(seat) + ": " + turn.describe(names()) + ", " + supplies + ", "
        + events.size() + " announcements from number " + logStart;
  }

  /** Numbers the events as they are read, so that a view costs the same however long the log. */
  private final class Log extends AbstractList<Announcement> implements RandomAccess {
    @Override
    public Announcement get(int index) {
      return new LogEntry(logStart + index, events.get(index), names());
    }

    @Override
    public int size() {
      return events.size();
    }
  }
}
