package dev.parlor.solitaire.generator;

import static dev.parlor.solitaire.EnglishBits.CENTER;

import dev.parlor.solitaire.EnglishBits;
import dev.parlor.solitaire.Hole;
import dev.parlor.solitaire.PegBoard;
import dev.parlor.solitaire.support.Bits;
import dev.parlor.solitaire.support.LinearMap;
import java.util.stream.IntStream;

/**
 * What a finishing hole decides about words: which symmetries may be used, and which position class
 * every winnable board is in.
 *
 * <p>The class and the number of pegs together fix five bits of a word, which can be its lowest
 * five. The other 27, its <i>stem</i>, sort as the words do.
 */
public final class Finish {
  static final int IMPLIED_BITS = 5;

  /** The holes c2, c1, d1 and d2, whose 16 patterns are one of each position class. */
  private static final int CLASS_BITS = 0b01111;

  /** The holes d1, d2 and d3. Flipping a row of three changes only the parity of the pegs. */
  private static final int PARITY_BITS = 0b11100;

  private static final LinearMap CLASSES = LinearMap.remainders(
      Integer.SIZE + 1,
      EnglishBits.jumps().stream()
          .mapToLong(jump -> withCenter(jump.mask(), jump.isThroughCenter()))
          .toArray(),
      CLASS_BITS);

  private static final int SYMMETRY_COUNT = 8;
  private static final int NO_AXIS = -1;

  private final Hole hole;
  private final PegBoard board;
  private final boolean isCentral;
  private final int positionClass;

  /** The rotation that brings the finish's mirror image back onto it, if there is one. */
  private final int axis;

  public Finish(Hole hole) {
    this.hole = hole;
    this.board = EnglishBits.decode(0, false).withPeg(hole);
    this.isCentral = hole.equals(CENTER);
    int word = EnglishBits.encode(board);
    this.positionClass = classOf(word, isCentral);
    this.axis = IntStream.range(0, Integer.BYTES)
        .map(quarters -> quarters * Byte.SIZE)
        .filter(rotation -> reflect(word, rotation) == word)
        .findFirst()
        .orElse(NO_AXIS);
  }

  private static long withCenter(int word, boolean center) {
    return Integer.toUnsignedLong(word) | (center ? 1L << Integer.SIZE : 0);
  }

  private static int classOf(int word, boolean center) {
    return (int) CLASSES.apply(withCenter(word, center));
  }

  /** Returns the board with only the last peg. */
  public PegBoard board() {
    return board;
  }

  /** Returns the greatest image of a word under the symmetries that fix the finish. */
  int canonical(int word) {
    if (isCentral) {
      return EnglishBits.canonical(word);
    }
    return axis == NO_AXIS ? word : Bits.greaterImage(word, reflect(word, axis));
  }

  /**
   * Makes words canonical. Each kind of finish has its own loop, as only a loop without branches
   * becomes vector code.
   */
  void canonicalize(int[] words) {
    if (isCentral) {
      for (int i = 0; i < words.length; i++) {
        words[i] = EnglishBits.canonical(words[i]);
      }
    } else if (axis != NO_AXIS) {
      for (int i = 0; i < words.length; i++) {
        words[i] = Bits.greaterImage(words[i], reflect(words[i], axis));
      }
    }
  }

  private static int reflect(int word, int rotation) {
    return Integer.rotateLeft(EnglishBits.mirror(word), rotation);
  }

  /** Returns how many different images a word has under those symmetries. */
  int imageCount(int word) {
    if (!isCentral) {
      return axis == NO_AXIS || reflect(word, axis) == word ? 1 : 2;
    }
    int fixing = 0;
    for (int rotation = 0; rotation < Integer.SIZE; rotation += Byte.SIZE) {
      fixing += Integer.rotateLeft(word, rotation) == word ? 1 : 0;
      fixing += reflect(word, rotation) == word ? 1 : 0;
    }
    return SYMMETRY_COUNT / fixing;
  }

  boolean sharesClassWith(int word, boolean center) {
    return classOf(word, center) == positionClass;
  }

  /** Returns the one word with this stem that is in the finish's class and has so many pegs. */
  int complete(int stem, boolean center, int pegCount) {
    int upper = stem << IMPLIED_BITS;
    int word = upper | (classOf(upper, center) ^ positionClass);
    int wrongParity = (Integer.bitCount(word) + (center ? 1 : 0) + pegCount) & 1;
    return word ^ (PARITY_BITS & -wrongParity);
  }

  @Override
  public String toString() {
    return hole.toString();
  }
}
