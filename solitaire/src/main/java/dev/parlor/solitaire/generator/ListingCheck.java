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
 * start and the finish, and every other board must have a jump to a listed one, so a lost tail
 * nearly always strands a board.
 */
final class ListingCheck {
  private static final int WORDS_BETWEEN_STOP_CHECKS = 1 << 12;

  private final Finish finish;
  private final PegBoard start;
  private final Controls controls;
  private final int[] successors = new int[Flips.ROOM];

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
    // Such files list the complement of each of their boards, which is in the other file.
    if (Generation.isComplement(start, finish) && withoutCenter.length != withCenter.length) {
      throw FormatException.of(WordFiles.name(withCenter.length < withoutCenter.length)
          + " is cut off: it has " + Math.min(withCenter.length, withoutCenter.length)
          + " words and the other file has " + Math.max(withCenter.length, withoutCenter.length));
    }
    checkNoneStranded(listing, false);
    checkNoneStranded(listing, true);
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

  private void checkNoneStranded(Listing listing, boolean center) {
    int[] words = listing.words(center);
    for (int i = 0; i < words.length; i++) {
      if (i % WORDS_BETWEEN_STOP_CHECKS == 0) {
        controls.checkNotStopped();
      }
      boolean isLastPeg = Integer.bitCount(words[i]) + (center ? 1 : 0) == 1;
      if (!isLastPeg
          && !leadsOn(listing, words[i], center, center)
          && !leadsOn(listing, words[i], center, !center)) {
        throw error(
            center, "or its twin is cut off", words, i, "has no jump to another listed board");
      }
    }
  }

  private boolean leadsOn(Listing listing, int word, boolean center, boolean newCenter) {
    int count = Step.FORWARD.between(center, newCenter).apply(word, successors, 0);
    for (int i = 0; i < count; i++) {
      if (listing.contains(successors[i], newCenter)) {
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
