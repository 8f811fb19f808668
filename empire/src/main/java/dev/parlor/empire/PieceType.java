package dev.parlor.empire;

import com.google.common.base.Ascii;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Text;

/** The eight kinds of piece. */
public enum PieceType {
  /** Walks on land, and alone captures cities. */
  ARMY('A', '1', 1, 1, 5, 500),
  /** Flies over land and sea, for as long as its fuel lasts. */
  FIGHTER('F', '2', 4, 1, 10, 200),
  /** The ship that is quickest to build. */
  DESTROYER('D', '3', 2, 3, 20, 200),
  /** A ship whose blow removes three hits. */
  SUBMARINE('S', '4', 2, 2, 25, 200),
  /** A ship that holds two armies for each hit it has left. */
  TRANSPORT('T', '5', 2, 3, 30, 100),
  /** A heavy ship. */
  CRUISER('R', '6', 2, 8, 50, 100),
  /** A ship that holds and refuels one fighter for each hit it has left. */
  CARRIER('C', '7', 2, 8, 60, 100),
  /** The heaviest ship. */
  BATTLESHIP('B', '8', 2, 12, 75, 100);

  private static final int TORPEDO_DAMAGE = 3;
  private static final int FIGHTER_FUEL = 20;

  private final char letter;
  private final char digit;
  private final int steps;
  private final int maxHits;
  private final int buildTurns;
  private final int limit;

  PieceType(char letter, char digit, int steps, int maxHits, int buildTurns, int limit) {
    this.letter = letter;
    this.digit = digit;
    this.steps = steps;
    this.maxHits = maxHits;
    this.buildTurns = buildTurns;
    this.limit = limit;
  }

  /**
   * {@return the type that a letter names}
   *
   * @param text one of {@code AFDSTRCB}, in either case
   * @throws FormatException if it is anything else
   */
  public static PieceType parse(String text) {
    String typed = Text.trim(text);
    for (PieceType type : values()) {
      if (Ascii.equalsIgnoreCase(typed, String.valueOf(type.letter))) {
        return type;
      }
    }
    throw FormatException.of("expected a piece letter of AFDSTRCB, found " + Text.quote(text));
  }

  /** {@return the letter that names it in commands, and stands for one's own piece in pictures} */
  public char letter() {
    return letter;
  }

  /** {@return the digit, 1 to 8, that stands for an enemy piece in pictures} */
  public char digit() {
    return digit;
  }

  /** {@return the steps that it has each turn} */
  public int steps() {
    return steps;
  }

  /** {@return its hits when undamaged} */
  public int maxHits() {
    return maxHits;
  }

  /** {@return the turns of work that a city needs to build one} */
  public int buildTurns() {
    return buildTurns;
  }

  /** {@return the most that one side may have} */
  public int limit() {
    return limit;
  }

  /** {@return the hits that one of its blows removes} */
  public int damage() {
    return this == SUBMARINE ? TORPEDO_DAMAGE : 1;
  }

  /** {@return a full tank: 20 for a fighter, and 0 for the pieces that burn no fuel} */
  public int maxFuel() {
    return this == FIGHTER ? FIGHTER_FUEL : 0;
  }

  /** {@return whether it sails} */
  public boolean isShip() {
    return this != ARMY && this != FIGHTER;
  }

  /**
   * {@return whether it takes another type aboard}
   *
   * @param cargo the would-be cargo
   */
  public boolean carries(PieceType cargo) {
    return (this == TRANSPORT && cargo == ARMY) || (this == CARRIER && cargo == FIGHTER);
  }
}
