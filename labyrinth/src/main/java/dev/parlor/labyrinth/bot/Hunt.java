package dev.parlor.labyrinth.bot;

import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Decides when a shot is likely to pay. A kill costs a rival nine moves and its bearings, which is
 * worth a move at good odds. If the rival carries a treasure it may also save the game, which is
 * worth longer odds and a detour.
 */
final class Hunt {
  /** What killing a rival is worth, counting a move and a bullet as 1. */
  private static final double KILL = 3;

  private static final double LADEN_KILL = 8;

  private record Quarry(Tracker tracker, boolean laden) {}

  private final List<Quarry> quarries = new ArrayList<>();
  private final Spot here;

  Hunt(Sketch sketch, Odds odds, Iterable<Rival> rivals) {
    here = sketch.here();
    for (Rival rival : rivals) {
      if (!rival.trail.isEmpty()) {
        quarries.add(new Quarry(new Tracker(sketch, odds, rival), rival.laden));
      }
    }
  }

  /** Returns the best shot from where the bot stands, if any is worth what it costs. */
  Optional<Action> shot() {
    Optional<Action> best = Optional.empty();
    double bestWorth = 1;
    for (Direction direction : Direction.values()) {
      double worth = 0;
      for (Quarry quarry : quarries) {
        worth += quarry.tracker().hitChance(new Shot(here, direction))
            * (quarry.laden() ? LADEN_KILL : KILL);
      }
      if (worth > bestWorth) {
        best = Optional.of(Action.shoot(direction));
        bestWorth = worth;
      }
    }
    return best;
  }

  /** Returns the best chance of hitting a rival who carries a treasure, from some square. */
  double ambushChance(Spot from) {
    double best = 0;
    for (Quarry quarry : quarries) {
      if (quarry.laden()) {
        for (Direction direction : Direction.values()) {
          best = Math.max(best, quarry.tracker().hitChance(new Shot(from, direction)));
        }
      }
    }
    return best;
  }
}
