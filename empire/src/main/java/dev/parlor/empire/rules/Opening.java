package dev.parlor.empire.rules;

import dev.parlor.core.internal.SplitMix64;
import dev.parlor.empire.model.Chart;
import dev.parlor.empire.model.Clock;
import dev.parlor.empire.model.Options;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Town;
import dev.parlor.empire.model.War;
import dev.parlor.empire.model.World;
import java.util.List;
import java.util.Set;

/** Sets a game going. */
public final class Opening {
  private Opening() {}

  /** Returns the start of a game in which each seat has one city and no pieces. */
  public static War fromHomes(
      World world, List<Integer> homes, Options options, SplitMix64 chance) {
    List<Side> sides = homes.stream()
        .map(
            home -> Side.of(List.of(), 1, List.of(Town.idle(home)), Chart.unexplored(world.size())))
        .toList();
    return open(
        new War(world, options, Clock.at(1, 0), sides.get(0), sides.get(1), chance), Set.of());
  }

  /**
   * Lets both sides look around, and gives the mover its steps.
   *
   * @param revealed the seats that are shown the whole map as it stands
   */
  public static War open(War position, Set<Integer> revealed) {
    Draft draft = new Draft(position);
    for (int seat = 0; seat < War.SEATS; seat++) {
      if (revealed.contains(seat)) {
        Sight.reveal(draft, seat);
      }
      Sight.lookEverywhere(draft, seat);
    }
    draft.setSide(draft.mover(), draft.own().withEachUnit(unit -> Turns.ready(draft, unit)));
    return draft.toWar();
  }
}
