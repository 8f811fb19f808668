package dev.parlor.labyrinth.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Asks whether the square that the bot has just found is one that it knows from another fragment.
 * Each such square fixes how the two fragments would lie, and they are joined if they then agree.
 */
final class Jigsaw {
  private static final int MAX_JOINS = 8;

  // Rough bits of evidence, which only pick the joins that are worth making and weighing in full.
  private static final int LANDMARK_BITS = 3;
  private static final int UNIQUE_BITS = 20;
  private static final int CHANGED_WALL_BITS = -5;

  /** A square that the bot's own could be, and what speaks for and against it. */
  private static final class Fit {
    final Spot twin;
    int evidence;
    int changedWalls;

    Fit(Spot twin) {
      this.twin = twin;
    }
  }

  private final Sketch sketch;
  private final Era era;
  private final Odds odds;

  private Jigsaw(Sketch sketch, Era era, Odds odds) {
    this.sketch = sketch;
    this.era = era;
    this.odds = odds;
  }

  /** Returns the most promising sketches in which the bot's fragment is joined to another. */
  static List<Sketch> joins(Sketch sketch, Era era, Odds odds) {
    if (sketch.fragments().size() == 1) {
      return List.of();
    }
    return new Jigsaw(sketch, era, odds).best();
  }

  private List<Sketch> best() {
    long own = sketch.cell(sketch.here());
    List<Fit> fits = new ArrayList<>();
    for (Spot twin :
        sketch.find(cell -> Cell.ground(cell) != Ground.UNKNOWN && !Cell.clash(own, cell))) {
      if (twin.fragment() != sketch.here().fragment()) {
        Fit fit = compare(twin);
        if (fit.evidence > 0) {
          fits.add(fit);
        }
      }
    }
    fits.sort(Comparator.comparingInt(fit -> -fit.evidence));
    List<Sketch> joins = new ArrayList<>();
    for (Fit fit : fits.subList(0, Math.min(MAX_JOINS, fits.size()))) {
      joins.add(join(fit));
    }
    return joins;
  }

  /** Returns a fit without evidence if the fragments cannot lie that way. */
  private Fit compare(Spot twin) {
    Fit fit = new Fit(twin);
    Fragment own = ownOver(twin);
    Fragment other = sketch.fragment(twin);
    Box union = own.box().union(other.box());
    if (union.height() > odds.size || union.width() > odds.size) {
      return fit;
    }
    int bottom = Math.min(own.box().bottom(), other.box().bottom());
    int left = Math.max(own.box().left(), other.box().left()) - 1;
    int right = Math.min(own.box().right(), other.box().right());
    for (int row = Math.max(own.box().top(), other.box().top()) - 1; row <= bottom; row++) {
      for (int column = left; column <= right; column++) {
        long one = own.cell(row, column);
        long two = other.cell(row, column);
        if (one != Cell.BLANK && two != Cell.BLANK && !weigh(fit, one, two)) {
          return new Fit(twin);
        }
      }
    }
    return fit;
  }

  /** Adds what two cells say about a fit, and returns whether it is still possible. */
  private boolean weigh(Fit fit, long one, long two) {
    if (Cell.clash(one, two) || lootVanished(one, two) || lootVanished(two, one)) {
      return false;
    }
    if (Cell.ground(one) != Ground.UNKNOWN && Cell.ground(two) != Ground.UNKNOWN) {
      fit.evidence +=
          switch (Cell.ground(one) == Cell.ground(two) ? Cell.ground(one) : Ground.DRY) {
            case ARSENAL, FOREST, EXIT -> UNIQUE_BITS;
            case RIVER, DELTA, WORMHOLE -> LANDMARK_BITS;
            default -> 1;
          };
    }
    return weighSides(fit, Cell.side(one, Cell.RIGHT), Cell.side(two, Cell.RIGHT))
        && weighSides(fit, Cell.side(one, Cell.BELOW), Cell.side(two, Cell.BELOW));
  }

  private boolean weighSides(Fit fit, Side one, Side two) {
    if (one == Side.UNKNOWN || two == Side.UNKNOWN) {
      return true;
    }
    if (one.fits(two)) {
      fit.evidence += one == Side.GAP ? UNIQUE_BITS : 1;
      return true;
    }
    fit.evidence += CHANGED_WALL_BITS;
    fit.changedWalls++;
    return one.canChangeTo(two) && sketch.changedWalls() + fit.changedWalls <= era.wallChanges();
  }

  private boolean lootVanished(long one, long two) {
    return era.takings() == 0
        && Cell.loot(one) == Loot.LYING
        && Cell.loot(two) == Loot.NONE
        && Cell.visited(one) == Cell.visited(two);
  }

  /** The result keeps the older fragment's coordinates, so that equal maps come out identical. */
  private Sketch join(Fit fit) {
    Spot here = sketch.here();
    Spot twin = fit.twin;
    Spot kept = twin.fragment() < here.fragment() ? twin : here;
    List<Fragment> fragments = new ArrayList<>(sketch.fragments());
    fragments.set(
        kept.fragment(),
        ownOver(twin)
            .over(sketch.fragment(twin))
            .shifted(kept.row() - twin.row(), kept.column() - twin.column()));
    fragments.remove(Math.max(twin.fragment(), here.fragment()));
    Sketch joined = sketch.withFragments(fragments, kept);
    for (int wall = 0; wall < fit.changedWalls; wall++) {
      joined = joined.withChangedWall(era, odds);
    }
    return joined;
  }

  /** Returns the bot's fragment in the coordinates of another, with the bot on a given square. */
  private Fragment ownOver(Spot twin) {
    Spot here = sketch.here();
    return sketch.fragment(here).shifted(twin.row() - here.row(), twin.column() - here.column());
  }
}
