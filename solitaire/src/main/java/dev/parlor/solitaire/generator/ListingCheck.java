package dev.parlor.solitaire.generator;

import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Controls;
import dev.parlor.solitaire.EnglishBits;
import dev.parlor.solitaire.PegBoard;
import java.util.HexFormat;

/**
 * Judges the words of two files, which have no header or checksum to go by.
 *
 * <p>A file that is cut between two words still looks sound by itself. But the two must list the
 * start and the finish, and every other board must have a jump to a listed one and a jump from one.
 * That proves that each lies on a way from the start to the finish, and a lost tail nearly always
 * strands a board.
 */
final class ListingCheck {
  private static final int WORDS_BETWEEN_STOP_CHECKS = 1 << 12;

  private final Finish finish;
  private final PegBoard start;
  private final Controls controls;
  private final int[] neighbors = new int[Flips.ROOM];

  ListingCheck(Finish finish, PegBoard start, Controls controls) {
    this.finish = finish;
    this.start = start;
    this.controls = controls;
  }

  /** Returns the listing of the words, unless they show damage. */
  Listing accept(int[] withoutCenter, int[] withCenter) {
    checkWords(withoutCenter, false);
    checkWords(withCenter, true);
    Listing listing = new Listing(finish, withoutCenter, withCenter);
    checkListed(listing, start, "start");
    checkListed(listing, finish.board(), "finish");
    checkStartIsFullest(withoutCenter, false);
    checkStartIsFullest(withCenter, true);
    // Such files list the complement of each of their boards, which is in the other file.
    if (Generation.isComplement(start, finish) && withoutCenter.length != withCenter.length) {
      throw FormatException.of(WordFiles.name(withCenter.length < withoutCenter.length)
          + " is cut off: it has " + Math.min(withCenter.length, withoutCenter.length)
          + " words and the other file has " + Math.max(withCenter.length, withoutCenter.length));
    }
    for (boolean center : new boolean[] {false, true}) {
      checkNoneStranded(listing, center, Step.FORWARD, finish.board(), "to");
      checkNoneStranded(listing, center, Step.BACKWARD, start, "from");
    }
    return listing;
  }

  private void checkWords(int[] words, boolean center) {
    for (int i = 1; i < words.length; i++) {
      if (Integer.compareUnsigned(words[i - 1], words[i]) >= 0) {
        throw error(center, "is not sorted", words, i, "does not exceed the one before it");
      }
    }
    for (int i = 0; i < words.length; i++) {
      if (!finish.sharesClassWith(words[i], center) || finish.canonical(words[i]) != words[i]) {
        throw error(
            center,
            "is damaged, misnamed or for another finish",
            words,
            i,
            "is no canonical board that could end in " + finish);
      }
    }
  }

  private static void checkListed(Listing listing, PegBoard board, String role) {
    if (!listing.isListed(board)) {
      throw FormatException.of(WordFiles.name(board.hasPeg(EnglishBits.CENTER))
          + " is cut off or for another " + role + ": it does not list the " + role + ", "
          + HexFormat.of().toHexDigits(EnglishBits.encode(board)));
    }
  }

  /** Every jump removes a peg, so the start reaches no other board that is as full. */
  private void checkStartIsFullest(int[] words, boolean center) {
    int fullest = start.pegCount() - (center ? 1 : 0);
    for (int i = 0; i < words.length; i++) {
      if (Integer.bitCount(words[i]) >= fullest && !isClassOf(start, words[i], center)) {
        throw error(center, "is for another start", words, i, "has at least the start's pegs");
      }
    }
  }

  private boolean isClassOf(PegBoard board, int word, boolean center) {
    return board.hasPeg(EnglishBits.CENTER) == center
        && finish.canonical(EnglishBits.encode(board)) == word;
  }

  /** Checks that a step leads from every board but {@code end} to a listed one. */
  private void checkNoneStranded(
      Listing listing, boolean center, Step step, PegBoard end, String direction) {
    int[] words = listing.words(center);
    for (int i = 0; i < words.length; i++) {
      if (i % WORDS_BETWEEN_STOP_CHECKS == 0) {
        controls.checkNotStopped();
      }
      if (!leadsOn(listing, words[i], step.between(center, center), center)
          && !leadsOn(listing, words[i], step.between(center, !center), !center)
          && !isClassOf(end, words[i], center)) {
        throw error(
            center,
            "or its twin is cut off",
            words,
            i,
            "has no jump " + direction + " another listed board");
      }
    }
  }

  private boolean leadsOn(Listing listing, int word, Flips flips, boolean newCenter) {
    int count = flips.apply(word, neighbors, 0);
    for (int i = 0; i < count; i++) {
      if (listing.contains(neighbors[i], newCenter)) {
        return true;
      }
    }
    return false;
  }

  private static FormatException error(
      boolean center, String cause, int[] words, int index, String evidence) {
    return FormatException.of(WordFiles.name(center) + " " + cause + ": the word "
        + HexFormat.of().toHexDigits(words[index]) + " at byte " + (long) index * Integer.BYTES
        + " " + evidence);
  }
}
