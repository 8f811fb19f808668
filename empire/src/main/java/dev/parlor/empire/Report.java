package dev.parlor.empire;

import dev.parlor.empire.model.Entry;
import java.util.Optional;
import java.util.OptionalInt;

/** Something that one side did, saw or suffered. It holds only what that side knows. */
public sealed interface Report permits Entry {
  /** {@return its place among this side's reports, from 1} */
  long number();

  /** {@return the round in which it happened} */
  int round();

  /** {@return what it is about} */
  Kind kind();

  /** {@return where it happened} */
  Square square();

  /** {@return the number of this side's piece that it is about, if any} */
  OptionalInt piece();

  /** {@return the type of this side's piece that it is about, if any} */
  Optional<PieceType> pieceType();

  /** {@return the type of the piece that was sighted or fought} */
  Optional<PieceType> otherType();

  /** {@return the hits left to the winner of a fight} */
  OptionalInt survivorHits();

  /** {@return the report in plain English} Its wording may change between releases. */
  String sentence();

  /** What a report is about. Later releases may add kinds. */
  final class Kind {
    /** A piece stepped to the square, on command or under an order. */
    public static final Kind STEP = new Kind("step");

    /** An enemy piece came into sight. */
    public static final Kind PIECE_SIGHTED = new Kind("piece-sighted");

    /** A city was discovered, or found to have fallen to the enemy. */
    public static final Kind CITY_SIGHTED = new Kind("city-sighted");

    /** A piece won a fight, as attacker or defender. */
    public static final Kind FIGHT_WON = new Kind("fight-won");

    /** A piece was destroyed in a fight, as attacker or defender. */
    public static final Kind FIGHT_LOST = new Kind("fight-lost");

    /** An army captured a city, and was used up. */
    public static final Kind CITY_CAPTURED = new Kind("city-captured");

    /** An army died in a failed assault on a city. */
    public static final Kind ASSAULT_FAILED = new Kind("assault-failed");

    /** A city beat off an enemy army. */
    public static final Kind CITY_HELD = new Kind("city-held");

    /** A city fell to the enemy. */
    public static final Kind CITY_LOST = new Kind("city-lost");

    /** A piece was lost other than by losing a fight. The sentence says how. */
    public static final Kind PIECE_LOST = new Kind("piece-lost");

    /** A city finished a piece. */
    public static final Kind PIECE_BUILT = new Kind("piece-built");

    private final String name;

    private Kind(String name) {
      this.name = name;
    }

    /** {@return a name that stays the same in later releases, such as {@code fight-won}} */
    @Override
    public String toString() {
      return name;
    }
  }
}
