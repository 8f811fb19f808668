package dev.parlor.labyrinth.bot;

/** What the bot knows of the boundary between two squares. */
enum Side {
  UNKNOWN,
  OPEN,
  /** An inner or an outer wall: a bump does not tell which. */
  WALL,
  /** Open now, but once a wall, so it fits an earlier sighting of either. */
  BROKEN,
  OUTER,
  /** The side exit. */
  GAP;

  private static final Side[] ALL = values();

  static Side ofCode(int code) {
    return ALL[code];
  }

  /** Returns whether there is a way through to another square of the labyrinth. */
  boolean isOpen() {
    return this == OPEN || this == BROKEN;
  }

  boolean isWall() {
    return this == WALL || this == OUTER;
  }

  boolean isOnRim() {
    return this == OUTER || this == GAP;
  }

  /** Returns whether both can have been seen of one boundary, if nobody else changed it. */
  boolean fits(Side other) {
    return this == other || isVaguerThan(other) || other.isVaguerThan(this);
  }

  /** Returns whether building or breaking could make either of the two into the other. */
  boolean canChangeTo(Side other) {
    return !isOnRim() && !other.isOnRim();
  }

  /** Returns what this and an older sighting say together. */
  Side and(Side older) {
    return isVaguerThan(older) ? older : this;
  }

  private boolean isVaguerThan(Side other) {
    return this == UNKNOWN
        || (this == OPEN && other == BROKEN)
        || (this == WALL && (other == BROKEN || other == OUTER));
  }
}
