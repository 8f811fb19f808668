package dev.parlor.labyrinth.bot;

/** What the bot knows of the treasure on a square, as of its last stop there. */
enum Loot {
  UNVISITED,
  NONE,
  TAKEN,
  LYING;

  private static final Loot[] ALL = values();

  static Loot ofCode(int code) {
    return ALL[code];
  }

  boolean wasFound() {
    return this == TAKEN || this == LYING;
  }
}
