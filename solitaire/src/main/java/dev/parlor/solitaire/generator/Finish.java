package dev.parlor.solitaire.generator;

import static dev.parlor.solitaire.EnglishBits.CENTER;

import com.google.common.primitives.UnsignedInts;
import dev.parlor.solitaire.EnglishBits;
import dev.parlor.solitaire.Hole;
import dev.parlor.solitaire.PegBoard;
import dev.parlor.solitaire.support.LinearMap;
import java.util.Arrays;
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

  private final Hole hole;
  private final PegBoard board;
  private final int positionClass;

  // The symmetries that fix the finish: rotations of the word, and rotations of its mirror image.
  private final int[] turns;
  private final int[] mirrorTurns;

  public Finish(Hole hole) {
    this.hole = hole;
    this.board = EnglishBits.decode(0, false).withPeg(hole);
    int word = EnglishBits.encode(board);
    this.positionClass = classOf(word, hole.equals(CENTER));
    this.turns = rotationsBetween(word, word);
    this.mirrorTurns = rotationsBetween(EnglishBits.mirror(word), word);
  }

  private static int[] rotationsBetween(int word, int image) {
    return IntStream.range(0, Integer.BYTES)
        .map(quarters -> quarters * Byte.SIZE)
        .filter(distance -> Integer.rotateLeft(word, distance) == image)
        .toArray();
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
    if (turns.length > 1) {
      return EnglishBits.canonical(word);
    }
    return mirrorTurns.length == 0
        ? word
        : UnsignedInts.max(word, Integer.rotateLeft(EnglishBits.mirror(word), mirrorTurns[0]));
  }

  /**
   * Finds the stems of the canonical forms of the first {@code length} words, and spoils the words.
   * It goes one symmetry at a time, as only short loops of plain arithmetic become vector code.
   */
  void findCanonicalStems(int[] words, int[] stems, int length) {
    Arrays.fill(stems, 0, length, 0);
    for (int distance : turns) {
      raiseStems(words, distance, stems, length);
    }
    for (int i = 0; i < length; i++) {
      words[i] = EnglishBits.mirror(words[i]);
    }
    for (int distance : mirrorTurns) {
      raiseStems(words, distance, stems, length);
    }
  }

  private static void raiseStems(int[] words, int distance, int[] stems, int length) {
    for (int i = 0; i < length; i++) {
      int gain = (Integer.rotateLeft(words[i], distance) >>> IMPLIED_BITS) - stems[i];
      stems[i] += gain & ~(gain >> (Integer.SIZE - 1));
    }
  }

  /** Returns how many different images a word has under those symmetries. */
  int imageCount(int word) {
    int fixing = 0;
    for (int distance : turns) {
      fixing += Integer.rotateLeft(word, distance) == word ? 1 : 0;
    }
    for (int distance : mirrorTurns) {
      fixing += Integer.rotateLeft(EnglishBits.mirror(word), distance) == word ? 1 : 0;
    }
    return (turns.length + mirrorTurns.length) / fixing;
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
