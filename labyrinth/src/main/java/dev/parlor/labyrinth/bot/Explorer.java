package dev.parlor.labyrinth.bot;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.Bot;
import dev.parlor.core.internal.Dice;
import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Direction;
import dev.parlor.labyrinth.LabyrinthView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The bot. For each move it brings its {@link Memory} up to date, shoots if its {@link Hunt} says
 * so, and otherwise has the {@link Router} start the cheapest of its {@link Errands}.
 */
public final class Explorer implements Bot<LabyrinthView, Action> {
  /** On taking over a long game, it listens to no more than this. */
  private static final int MAX_BACKLOG = 20_000;

  /** How many of the entries it heard last must be unchanged for it to be the same game. */
  private static final int ENTRIES_COMPARED = 32;

  private final Dice dice;
  private final List<Direction> directions = new ArrayList<>(List.of(Direction.values()));
  private @Nullable Memory memory;
  private @Nullable LabyrinthView lastView;

  public Explorer(long seed) {
    dice = new Dice(seed);
    dice.shuffle(directions);
  }

  @Override
  public Action choose(LabyrinthView view) {
    checkArgument(
        view.toMove().equals(OptionalInt.of(view.seat())), "the %s has no legal move", view);
    Memory known = catchUp(view);
    FieldWalk field = known.field();
    if (field != null) {
      return Action.step(field.nextStep());
    }
    if (!known.isPlaced()) {
      return Action.step(dice.pick(directions));
    }
    return decide(known, view).orElseGet(() -> {
      known.doubt();
      return decide(known, view).orElseGet(() -> Action.step(dice.pick(directions)));
    });
  }

  private Optional<Action> decide(Memory known, LabyrinthView view) {
    Sketch sketch = known.atlas.best();
    ToDoubleFunction<Spot> ambushChance = spot -> 0;
    if (view.supplies().bulletCount() > 0) {
      Hunt hunt = new Hunt(sketch, known.odds, known.rivals());
      Optional<Action> shot = hunt.shot();
      if (shot.isPresent()) {
        return shot;
      }
      ambushChance = hunt::ambushChance;
    }
    Errands errands = new Errands(sketch, known, view, ambushChance);
    return new Router(sketch, known.odds, errands, directions).firstMove();
  }

  private Memory catchUp(LabyrinthView view) {
    long heard;
    if (memory != null && lastView != null && continues(lastView, view)) {
      heard = lastView.logEnd();
    } else {
      memory = new Memory(view);
      heard = Math.max(0, view.logEnd() - MAX_BACKLOG);
    }
    memory.hear(view.since(heard).log());
    lastView = view;
    return memory;
  }

  /** Returns false after a gap in the log, an undo, or a change of seat or of game. */
  private static boolean continues(LabyrinthView last, LabyrinthView view) {
    if (view.seat() != last.seat()
        || view.size() != last.size()
        || view.hasSideExit() != last.hasSideExit()
        || view.logEnd() < last.logEnd()
        || view.logStart() > last.logEnd() + 1) {
      return false;
    }
    long from =
        Math.max(Math.max(view.logStart(), last.logStart()) - 1, last.logEnd() - ENTRIES_COMPARED);
    int count = (int) (last.logEnd() - from);
    return last.since(from).log().equals(view.since(from).log().subList(0, count));
  }
}
