package dev.parlor.labyrinth;

import java.util.Locale;

/** The kinds of square. */
public enum Terrain {
  /** Dry land, which does nothing. */
  LAND,
  /** Carries a player one square downstream, unless the step onto it went upstream. */
  RIVER,
  /** Where a river ends. It carries nobody. */
  DELTA,
  /** Sends a player to the next wormhole of its cycle. */
  WORMHOLE,
  /** Keeps a player's supplies full. */
  ARSENAL,
  /** Where robbers steal a treasure. To a player with empty hands it is announced as land. */
  FOREST,
  /** Where a treasure proves true or false. */
  EXIT,
  /** The ring around a labyrinth that has a side exit. */
  FIELD;

  /** {@return the game master's word, such as {@code river}} */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
