package dev.parlor.labyrinth.bot;

import dev.parlor.labyrinth.Direction;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds every way in which a sketch can explain the next clue. There is none if the clue refutes
 * it, and there are several if the bot entered a river or a wormhole that the sketch does not know,
 * or may have come upon ground that it knows from another fragment.
 */
final class Inference {

  /** A cycle of one arises only from the last wormhole that is dealt. */
  private static final double SELF_JUMP = 0.3;

  /** That a rival has picked up a given treasure, once any has been. */
  private static final double TAKEN_BY_RIVAL = 0.3;

  private final Odds odds;
  private final boolean joinsOnLand;
  private final Consumer<Sketch> results;

  /** Joining on plain land has many candidates, so it is left to the likeliest sketches. */
  Inference(Odds odds, boolean joinsOnLand, Consumer<Sketch> results) {
    this.odds = odds;
    this.joinsOnLand = joinsOnLand;
    this.results = results;
  }

  void explain(Sketch sketch, Clue clue) {
    if (clue instanceof Clue.Placed placed) {
      place(sketch, placed);
    } else if (sketch.fragments().isEmpty()) {
      if (clue instanceof Clue.Stepped step) {
        place(sketch, new Clue.Placed(step.ground(), step.loot(), step.era()));
      } else {
        results.accept(sketch);
      }
    } else if (clue instanceof Clue.Stepped step) {
      step(sketch, step);
    } else if (clue instanceof Clue.Touched touched) {
      touch(sketch, touched);
    } else if (clue instanceof Clue.Unwalled unwalled) {
      for (Side side : List.of(Side.OPEN, Side.GAP)) {
        touch(sketch, new Clue.Touched(unwalled.direction(), side, side, unwalled.era()));
      }
    } else if (clue instanceof Clue.Returned returned) {
      arrive(sketch, false, returned.loot(), returned.era());
    } else if (clue instanceof Clue.Standing standing) {
      Sketch told = reveal(sketch, sketch.here(), standing.ground());
      if (told != null) {
        offer(told, isNews(sketch, sketch.here(), standing.ground()), standing.era());
      }
    } else {
      results.accept(Forgetting.walls(sketch, odds));
    }
  }

  private void place(Sketch sketch, Clue.Placed placed) {
    Sketch fresh = Forgetting.scraps(sketch, odds).onNewFragment(placed.ground());
    arrive(fresh, true, placed.loot(), placed.era());
  }

  private void touch(Sketch sketch, Clue.Touched touched) {
    Direction direction = touched.direction();
    Sketch felt = feel(sketch, sketch.here(), direction, touched.seen(), touched.era());
    if (felt == null) {
      return;
    }
    if (touched.left() == touched.seen()) {
      offer(
          felt,
          touched.seen() == Side.GAP && sketch.side(sketch.here(), direction) != Side.GAP,
          touched.era());
    } else if (!felt.side(felt.here(), direction).isOnRim()) {
      results.accept(felt.withSide(felt.here(), direction, touched.left()));
    }
  }

  private void step(Sketch before, Clue.Stepped step) {
    Sketch sketch = feel(before, before.here(), step.direction(), Side.OPEN, step.era());
    if (sketch == null) {
      return;
    }
    enter(sketch, step);
    // A river must flow somewhere, so water next to it is most likely its own next square.
    long standing = sketch.cell(sketch.here());
    if (step.ground().isWater()
        && Cell.ground(standing) == Ground.RIVER
        && Cell.flow(standing, Cell.OUTFLOW) == null) {
      Sketch downstream = withFlow(sketch, sketch.here(), step.direction());
      if (downstream != null) {
        enter(downstream, step);
      }
    }
  }

  private void enter(Sketch sketch, Clue.Stepped step) {
    Spot entered = sketch.here().next(step.direction());
    if (step.ground().isWater()) {
      enterRiver(sketch, entered, step);
    }
    if (step.ground() == Ground.WORMHOLE) {
      enterWormhole(sketch, entered, step);
    } else if (step.ground() != Ground.RIVER) {
      restOn(sketch, entered, step);
    }
  }

  private void enterRiver(Sketch sketch, Spot entered, Clue.Stepped step) {
    Sketch river = reveal(sketch, entered, Ground.RIVER);
    if (river == null) {
      return;
    }
    for (Direction flow : Direction.values()) {
      boolean upstream = flow == step.direction().opposite();
      if (upstream
          && !(step.ground() == Ground.RIVER && river.ground(river.here()).isWater())) {
        continue;
      }
      Sketch flowing = withFlow(river, entered, flow);
      if (flowing != null && upstream) {
        arrive(flowing.at(entered), isNews(sketch, entered, Ground.RIVER), step.loot(), step.era());
      } else if (flowing != null) {
        restOn(flowing, entered.next(flow), step);
      }
    }
  }

  private static @Nullable Sketch withFlow(Sketch sketch, Spot river, Direction flow) {
    Direction known = Cell.flow(sketch.cell(river), Cell.OUTFLOW);
    if (known != null) {
      return known == flow ? sketch : null;
    }
    Spot downstream = river.next(flow);
    Side side = sketch.side(river, flow);
    long below = sketch.cell(downstream);
    if ((side != Side.UNKNOWN && side != Side.OPEN)
        || Cell.flow(below, Cell.INFLOW) != null
        || Cell.flow(below, Cell.OUTFLOW) == flow.opposite()) {
      return null;
    }
    Sketch open = sketch.withSide(river, flow, Side.OPEN);
    return open.with(river, Cell.withFlow(open.cell(river), Cell.OUTFLOW, flow))
        .with(downstream, Cell.withFlow(open.cell(downstream), Cell.INFLOW, flow));
  }

  private void enterWormhole(Sketch sketch, Spot entered, Clue.Stepped step) {
    Sketch found = reveal(sketch, entered, Ground.WORMHOLE);
    if (found == null) {
      return;
    }
    jump(found.at(entered), step);
    if (isNews(sketch, entered, Ground.WORMHOLE)) {
      for (Sketch joined : Jigsaw.joins(found.at(entered), step.era(), odds)) {
        jump(joined, step);
      }
    }
  }

  /** A new jump reaches a wormhole that no other does: a known one, or the first of a fragment. */
  private void jump(Sketch sketch, Clue.Stepped step) {
    Spot entered = sketch.here();
    Spot known = sketch.jumpTarget(entered);
    if (known != null) {
      arrive(sketch.at(known), false, step.loot(), step.era());
      return;
    }
    if (sketch.jumpCount() == Cell.JUMP_LEAVING.max()) {
      return;
    }
    List<Spot> unreached = sketch.find(
        cell -> Cell.ground(cell) == Ground.WORMHOLE && Cell.JUMP_REACHING.of(cell) == 0);
    double choices = odds.moreWormholes(unreached.size() + sketch.jumpCount());
    for (Spot target : unreached) {
      choices += target.equals(entered) ? SELF_JUMP : 1;
    }
    for (Spot target : unreached) {
      double chance = (target.equals(entered) ? SELF_JUMP : 1) / choices;
      land(sketch.at(target), entered, chance, step);
    }
    // The odds of there being one more wormhole are part of the new fragment's own weight.
    land(sketch.onNewFragment(Ground.WORMHOLE), entered, 1 / choices, step);
  }

  private void land(Sketch sketch, Spot entered, double chance, Clue.Stepped step) {
    arrive(sketch.withJumpFrom(entered).withLuck(Math.log(chance)), false, step.loot(), step.era());
  }

  private void restOn(Sketch sketch, Spot spot, Clue.Stepped step) {
    Sketch found = reveal(sketch, spot, step.ground());
    if (found != null) {
      arrive(found.at(spot), isNews(sketch, spot, step.ground()), step.loot(), step.era());
    }
  }

  private void arrive(Sketch sketch, boolean isNew, Loot found, Era era) {
    long cell = sketch.cell(sketch.here());
    double chance = lootChance(cell, found, era);
    if (chance == 0) {
      return;
    }
    Loot loot = found == Loot.NONE && Cell.loot(cell).wasFound() ? Loot.TAKEN : found;
    Sketch visited = sketch
        .with(sketch.here(), Cell.withVisit(cell, loot, era.hidings()))
        .withLuck(Math.log(chance));
    offer(visited, isNew && (joinsOnLand || Cell.ground(cell).isLandmark()), era);
  }

  /** Returns the chance of a find, beyond what the fragment's own weight will count for it. */
  private double lootChance(long cell, Loot found, Era era) {
    double hiddenHere = (double) (era.hidings() - Cell.visited(cell)) / odds.squares;
    return switch (Cell.loot(cell)) {
      case UNVISITED -> 1;
      case NONE -> found.wasFound() ? Math.min(1, hiddenHere / odds.treasure) : 1;
      case TAKEN -> found.wasFound() ? Math.min(odds.treasure, hiddenHere) : 1;
      case LYING -> found.wasFound() ? 1 : Math.min(era.takings(), TAKEN_BY_RIVAL);
    };
  }

  private void offer(Sketch sketch, boolean mayJoin, Era era) {
    results.accept(sketch);
    if (mayJoin) {
      Jigsaw.joins(sketch, era, odds).forEach(results);
    }
  }

  /** Returns whether hearing of a square's ground may help to match it in another fragment. */
  private static boolean isNews(Sketch sketch, Spot spot, Ground heard) {
    Ground known = sketch.ground(spot);
    return known == Ground.UNKNOWN || (known == Ground.DRY && heard == Ground.FOREST);
  }

  private static @Nullable Sketch reveal(Sketch sketch, Spot spot, Ground ground) {
    long cell = sketch.cell(spot);
    return Cell.ground(cell).fits(ground)
        ? sketch.with(spot, Cell.withGround(cell, ground.and(Cell.ground(cell))))
        : null;
  }

  private @Nullable Sketch feel(Sketch sketch, Spot spot, Direction direction, Side seen, Era era) {
    Side known = sketch.side(spot, direction);
    // A broken wall fits a bump made before it fell, but this sighting is the latest.
    if (seen.fits(known) && !(known == Side.BROKEN && seen.isWall())) {
      return sketch.withSide(spot, direction, seen.and(known));
    }
    if (!known.canChangeTo(seen) || sketch.changedWalls() >= era.wallChanges()) {
      return null;
    }
    return sketch
        .withSide(spot, direction, seen == Side.OPEN ? Side.BROKEN : seen)
        .withChangedWall(era, odds);
  }
}
