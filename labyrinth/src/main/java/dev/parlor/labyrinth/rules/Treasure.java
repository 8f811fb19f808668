package dev.parlor.labyrinth.rules;

/** What lies on a square, or what a player carries. */
public enum Treasure {
  NONE,
  FALSE,
  TRUE
}
