package dev.parlor.empire;

/** What one side's map shows of a square, pieces aside. */
public enum Terrain {
  /** Never seen, and drawn as a space. */
  UNEXPLORED(' '),
  /** Drawn as {@code .}. */
  SEA('.'),
  /** Drawn as {@code +}. */
  LAND('+'),
  /** A city that neither side held when it was last seen, drawn as {@code *}. */
  NEUTRAL_CITY('*'),
  /** Drawn as {@code O}. */
  OWN_CITY('O'),
  /** Drawn as {@code X}. */
  ENEMY_CITY('X');

  private final char symbol;

  Terrain(char symbol) {
    this.symbol = symbol;
  }

  /** {@return the character that stands for it in pictures} */
  public char symbol() {
    return symbol;
  }

  /** {@return whether it is a city, whoever holds it} */
  public boolean isCity() {
    return this == NEUTRAL_CITY || this == OWN_CITY || this == ENEMY_CITY;
  }
}
