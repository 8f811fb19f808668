package dev.parlor.labyrinth.bot;

import dev.parlor.labyrinth.Direction;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one square and of its right and lower sides, packed in a {@code long} so
 * that hundreds of maps can be copied for every move. Zero knows nothing.
 */
@SuppressWarnings("EnumOrdinal") // The codes never leave memory.
final class Cell {
  /** A run of bits. */
  record Field(int shift, int width) {
    Field next(int nextWidth) {
      return new Field(shift + width, nextWidth);
    }

    int max() {
      return (1 << width) - 1;
    }

    int of(long cell) {
      return (int) (cell >>> shift) & max();
    }

    long set(long cell, int value) {
      return (cell & ~((long) max() << shift)) | (long) value << shift;
    }

    /** Returns whether both cells know this field, and differ in it. */
    boolean clashes(long one, long other) {
      return of(one) != 0 && of(other) != 0 && of(one) != of(other);
    }
  }

  static final long BLANK = 0;

  private static final Field GROUND = new Field(0, 4);
  static final Field RIGHT = GROUND.next(3);
  static final Field BELOW = RIGHT.next(3);

  /** The way a river flows out of the square, and the way that one flows into it. */
  static final Field OUTFLOW = BELOW.next(3);

  static final Field INFLOW = OUTFLOW.next(3);

  /** Jumps are numbered. Each leads from the wormhole that it leaves to the one that it reaches. */
  static final Field JUMP_LEAVING = INFLOW.next(11);

  static final Field JUMP_REACHING = JUMP_LEAVING.next(11);
  private static final Field LOOT = JUMP_REACHING.next(2);

  /** The {@link Era#hidings} at the last stop on the square. */
  private static final Field VISITED = LOOT.next(24);

  private static final Direction[] DIRECTIONS = Direction.values();

  private Cell() {}

  static Ground ground(long cell) {
    return Ground.ofCode(GROUND.of(cell));
  }

  static long withGround(long cell, Ground ground) {
    return GROUND.set(cell, ground.ordinal());
  }

  static Side side(long cell, Field which) {
    return Side.ofCode(which.of(cell));
  }

  static long withSide(long cell, Field which, Side side) {
    return which.set(cell, side.ordinal());
  }

  static @Nullable Direction flow(long cell, Field which) {
    return which.of(cell) == 0 ? null : DIRECTIONS[which.of(cell) - 1];
  }

  static long withFlow(long cell, Field which, Direction flow) {
    return which.set(cell, flow.ordinal() + 1);
  }

  static Loot loot(long cell) {
    return Loot.ofCode(LOOT.of(cell));
  }

  static int visited(long cell) {
    return VISITED.of(cell);
  }

  static long withVisit(long cell, Loot loot, int hidings) {
    return VISITED.set(LOOT.set(cell, loot.ordinal()), Math.min(hidings, VISITED.max()));
  }

  /** Returns whether two records cannot be of one square, their sides and treasures apart. */
  static boolean clash(long one, long other) {
    return !ground(one).fits(ground(other))
        || OUTFLOW.clashes(one, other)
        || INFLOW.clashes(one, other)
        || JUMP_LEAVING.clashes(one, other)
        || JUMP_REACHING.clashes(one, other);
  }

  /** Returns what two records of one square say together. They must not clash. */
  static long join(long newer, long older) {
    if (newer == BLANK || older == BLANK) {
      return newer | older;
    }
    // Flows and jumps are equal where both are known, so their bits simply combine.
    long cell = withGround(newer | older, ground(newer).and(ground(older)));
    cell = withSide(cell, RIGHT, side(newer, RIGHT).and(side(older, RIGHT)));
    cell = withSide(cell, BELOW, side(newer, BELOW).and(side(older, BELOW)));
    return withVisit(cell, joinLoot(newer, older), Math.max(visited(newer), visited(older)));
  }

  private static Loot joinLoot(long one, long other) {
    if (loot(one) == Loot.UNVISITED || loot(other) == Loot.UNVISITED) {
      return loot(one | other);
    }
    if (stillLies(one, other) && stillLies(other, one)) {
      return Loot.LYING;
    }
    return loot(one).wasFound() || loot(other).wasFound() ? Loot.TAKEN : Loot.NONE;
  }

  /** Returns whether one visit saw a treasure left lying, or came before the other. */
  private static boolean stillLies(long one, long other) {
    return loot(one) == Loot.LYING || visited(one) < visited(other);
  }
}
