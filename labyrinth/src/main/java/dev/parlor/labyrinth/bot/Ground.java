package dev.parlor.labyrinth.bot;

import dev.parlor.labyrinth.Terrain;

/** What the bot knows of a square's terrain. */
enum Ground {
  UNKNOWN,
  /** Announced as land to empty hands, so it may yet be the Forest. */
  DRY,
  LAND,
  FOREST,
  RIVER,
  DELTA,
  WORMHOLE,
  ARSENAL,
  EXIT;

  private static final Ground[] ALL = values();

  static Ground ofCode(int code) {
    return ALL[code];
  }

  /** Returns what an announcement shows of a square in the labyrinth proper. */
  static Ground heard(Terrain terrain, boolean laden) {
    return switch (terrain) {
      case LAND -> laden ? LAND : DRY;
      case RIVER -> RIVER;
      case DELTA -> DELTA;
      case WORMHOLE -> WORMHOLE;
      case ARSENAL -> ARSENAL;
      case FOREST -> FOREST;
      case EXIT -> EXIT;
      case FIELD -> UNKNOWN;
    };
  }

  /** Returns whether both can be true of one square. */
  boolean fits(Ground other) {
    return this == other || isVaguerThan(other) || other.isVaguerThan(this);
  }

  /** Returns what this and another that fits it say together. */
  Ground and(Ground other) {
    return isVaguerThan(other) ? other : this;
  }

  boolean isWater() {
    return this == RIVER || this == DELTA;
  }

  boolean isLandmark() {
    return this != UNKNOWN && this != DRY && this != LAND;
  }

  private boolean isVaguerThan(Ground other) {
    return this == UNKNOWN || (this == DRY && (other == LAND || other == FOREST));
  }
}
