package dev.parlor.labyrinth.bot;

import dev.parlor.core.internal.SplitMix64;
import dev.parlor.labyrinth.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One explanation of everything that the bot has met: some fragments of map, taken not to overlap,
 * and where the bot stands on them. The list is never changed.
 *
 * @param jumpCount how many wormholes' targets it knows
 * @param changedWalls how many contradictions it has blamed on walls that changed
 * @param logLuck the log of the chance of what it assumed that its fragments do not show
 */
record Sketch(
    List<Fragment> fragments, Spot here, int jumpCount, int changedWalls, double logLuck) {
  /** The sketch of a bot that has yet to hear where it stands. */
  static final Sketch EMPTY = new Sketch(List.of(), new Spot(0, 0, 0), 0, 0, 0);

  Fragment fragment(Spot spot) {
    return fragments.get(spot.fragment());
  }

  long cell(Spot spot) {
    return fragment(spot).cell(spot.row(), spot.column());
  }

  Ground ground(Spot spot) {
    return Cell.ground(cell(spot));
  }

  Side side(Spot spot, Direction direction) {
    return fragment(spot).side(spot.row(), spot.column(), direction);
  }

  /** Returns the chance that a side of a square is part of the outer wall. */
  double rimChance(Spot spot, Direction direction, Odds odds) {
    Fragment fragment = fragment(spot);
    return fragment.box().endsAt(spot, direction) ? fragment.survey(odds).rimChance(direction) : 0;
  }

  /** Returns where a step comes to rest if no wall stops it, or null if that is not known. */
  @Nullable
  Spot landing(Spot from, Direction direction) {
    Spot entered = from.next(direction);
    long cell = cell(entered);
    return switch (Cell.ground(cell)) {
      case UNKNOWN -> null;
      case RIVER -> {
        Direction flow = Cell.flow(cell, Cell.OUTFLOW);
        if (flow == null) {
          yield null;
        }
        yield flow == direction.opposite() ? entered : entered.next(flow);
      }
      case WORMHOLE -> jumpTarget(entered);
      default -> entered;
    };
  }

  /** Returns where a wormhole leads, or null if that is not known. */
  @Nullable
  Spot jumpTarget(Spot wormhole) {
    int jump = Cell.JUMP_LEAVING.of(cell(wormhole));
    return jump == 0 ? null : find(cell -> Cell.JUMP_REACHING.of(cell) == jump).get(0);
  }

  /** Returns the squares whose cells pass a test, fragment by fragment. */
  List<Spot> find(LongPredicate test) {
    List<Spot> found = new ArrayList<>();
    for (int index = 0; index < fragments.size(); index++) {
      Fragment fragment = fragments.get(index);
      Box box = fragment.box();
      for (int row = box.top(); row <= box.bottom(); row++) {
        for (int column = box.left(); column <= box.right(); column++) {
          if (test.test(fragment.cell(row, column))) {
            found.add(new Spot(index, row, column));
          }
        }
      }
    }
    return found;
  }

  /** Returns the log of the chance of all that the bot has met, if this sketch is the true one. */
  double logWeight(Odds odds) {
    double logWeight = logLuck;
    int squares = 0;
    int wormholes = 0;
    int arsenals = 0;
    int forests = 0;
    int exits = 0;
    for (Fragment fragment : fragments) {
      Survey survey = fragment.survey(odds);
      logWeight += survey.logLikelihood - odds.logOfDistinct(survey.squareCount);
      squares += survey.squareCount;
      wormholes += survey.wormholeCount;
      arsenals += survey.arsenalCount;
      forests += survey.forestCount;
      exits += survey.exitCount;
    }
    if (arsenals > 1 || forests > 1 || exits > 1) {
      return Odds.IMPOSSIBLE;
    }
    return logWeight + odds.logOfDistinct(squares) + odds.logOfWormholes(wormholes);
  }

  /** Returns a number that sketches share if they reached the same map by different guesses. */
  long fingerprint(Odds odds) {
    long hash = SplitMix64.seedAt(SplitMix64.seedAt(here.fragment(), here.row()), here.column());
    for (Fragment fragment : fragments) {
      hash = SplitMix64.mix(hash + fragment.survey(odds).hash);
    }
    return hash;
  }

  Sketch with(Spot spot, long cell) {
    return withFragment(spot, fragment(spot).with(spot.row(), spot.column(), cell));
  }

  Sketch withSide(Spot spot, Direction direction, Side side) {
    return withFragment(spot, fragment(spot).withSide(spot.row(), spot.column(), direction, side));
  }

  Sketch withFragments(List<Fragment> changed, Spot standing) {
    return new Sketch(changed, standing, jumpCount, changedWalls, logLuck);
  }

  /** Returns this with the bot on the one square of a new fragment. */
  Sketch onNewFragment(Ground ground) {
    List<Fragment> more = new ArrayList<>(fragments);
    more.add(Fragment.BLANK.with(0, 0, Cell.withGround(Cell.BLANK, ground)));
    return withFragments(more, new Spot(fragments.size(), 0, 0));
  }

  Sketch at(Spot spot) {
    return withFragments(fragments, spot);
  }

  /** Returns this with a new jump, from a wormhole to where the bot now stands. */
  Sketch withJumpFrom(Spot entered) {
    int jump = jumpCount + 1;
    Sketch left = with(entered, Cell.JUMP_LEAVING.set(cell(entered), jump));
    Sketch linked = left.with(here, Cell.JUMP_REACHING.set(left.cell(here), jump));
    return new Sketch(linked.fragments, here, jump, changedWalls, logLuck);
  }

  Sketch withLuck(double logChance) {
    return new Sketch(fragments, here, jumpCount, changedWalls, logLuck + logChance);
  }

  /** Returns this having blamed a contradiction on one of the walls that changed. */
  Sketch withChangedWall(Era era, Odds odds) {
    double logChance = odds.logOfWallChange(era.wallChanges() - changedWalls);
    return new Sketch(fragments, here, jumpCount, changedWalls + 1, logLuck + logChance);
  }

  private Sketch withFragment(Spot spot, Fragment fragment) {
    if (fragment == fragment(spot)) {
      return this;
    }
    List<Fragment> changed = new ArrayList<>(fragments);
    changed.set(spot.fragment(), fragment);
    return withFragments(changed, here);
  }
}
