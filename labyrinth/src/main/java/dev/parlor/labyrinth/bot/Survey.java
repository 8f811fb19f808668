package dev.parlor.labyrinth.bot;

import dev.parlor.core.internal.SplitMix64;
import dev.parlor.labyrinth.Direction;

/**
 * What a fragment holds, and how likely a labyrinth is to contain it.
 *
 * <p>The likelihood is summed over every place where the fragment could lie. Walls along its border
 * are certain where that border is the outer wall, and a matter of chance anywhere else, so a row
 * of bumps is soon taken for the rim without the bot ever having to decide so.
 */
final class Survey {
  private final Border top = new Border();
  private final Border bottom = new Border();
  private final Border left = new Border();
  private final Border right = new Border();
  private final int spareRows;
  private final int spareColumns;

  int squareCount;
  int wormholeCount;
  int arsenalCount;
  int forestCount;

  /** Exit squares and gaps. */
  int exitCount;

  long hash;
  double logLikelihood;

  /** One of the four sides of the fragment's box. */
  private static final class Border {
    /** How much likelier its walls are if it lies on the rim. */
    double gain = 1;

    boolean isRim;
  }

  Survey(Fragment fragment, Odds odds) {
    Box box = fragment.box();
    spareRows = odds.size - box.height();
    spareColumns = odds.size - box.width();
    for (int row = box.top() - 1; row <= box.bottom(); row++) {
      for (int column = box.left() - 1; column <= box.right(); column++) {
        long cell = fragment.cell(row, column);
        if (cell != Cell.BLANK) {
          logLikelihood += odds.logOf(cell);
          hash += SplitMix64.seedAt(cell, (long) row << Short.SIZE ^ (char) column);
          countGround(Cell.ground(cell));
          countSide(
              Cell.side(cell, Cell.RIGHT), column < box.left(), left, column == box.right(), right);
          countSide(Cell.side(cell, Cell.BELOW), row < box.top(), top, row == box.bottom(), bottom);
        }
      }
    }
    logLikelihood +=
        Math.log(placements(top, bottom, spareRows) * placements(left, right, spareColumns));
  }

  /** Returns the chance that the outer wall runs along one side of the fragment's box. */
  double rimChance(Direction direction) {
    return switch (direction) {
      case UP -> rimChance(top, bottom, spareRows);
      case DOWN -> rimChance(bottom, top, spareRows);
      case LEFT -> rimChance(left, right, spareColumns);
      case RIGHT -> rimChance(right, left, spareColumns);
    };
  }

  private void countGround(Ground ground) {
    squareCount += ground == Ground.UNKNOWN ? 0 : 1;
    switch (ground) {
      case WORMHOLE -> wormholeCount++;
      case ARSENAL -> arsenalCount++;
      case FOREST -> forestCount++;
      case EXIT -> exitCount++;
      default -> {}
    }
  }

  private void countSide(Side side, boolean isFirst, Border first, boolean isLast, Border last) {
    if (side == Side.UNKNOWN) {
      return;
    }
    exitCount += side == Side.GAP ? 1 : 0;
    if (isFirst || isLast) {
      Border border = isFirst ? first : last;
      border.gain /= Odds.WALL;
      border.isRim |= side.isOnRim();
    } else if (side.isOnRim()) {
      logLikelihood = Odds.IMPOSSIBLE;
    }
  }

  /** Returns the number of places along one axis, each weighed by the walls that it explains. */
  private static double placements(Border near, Border far, int spare) {
    if (spare <= 0) {
      return spare == 0 ? near.gain * far.gain : 0;
    }
    return (far.isRim ? 0 : near.gain)
        + (near.isRim ? 0 : far.gain)
        + (near.isRim || far.isRim ? 0 : spare - 1);
  }

  private static double rimChance(Border near, Border far, int spare) {
    if (spare == 0) {
      return 1;
    }
    return far.isRim ? 0 : near.gain / placements(near, far, spare);
  }
}
