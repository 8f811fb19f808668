package dev.parlor.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Identifies the game and the options of a tournament, so that results of different games are not
 * merged. A {@link Game} need not have a name, so this is a hash of the saved state that a seed
 * starts.
 *
 * @param format the save's format, or empty if it does not open as Parlor's saves do
 * @param version of that format, or 0
 * @param digest of the save's text
 */
record Fingerprint(String format, int version, long digest) {
  private static final Pattern HEADER =
      Pattern.compile("\\{\"format\":\"([\\w.-]+)\",\"version\":(\\d{1,9})[,}]");

  /** The format whose version the options decide: diagonal jumps, for one, need version 2. */
  private static final String VERSIONED_BY_OPTIONS = "parlor-solitaire-state";

  static <S> Fingerprint of(Game<S, ?, ?> game, long seed) {
    String save = game.save(game.start(seed));
    long digest = Hashing.sha256().hashString(save, UTF_8).asLong();
    Matcher header = HEADER.matcher(save);
    return header.lookingAt()
        ? new Fingerprint(header.group(1), Integer.parseInt(header.group(2)), digest)
        : new Fingerprint("", 0, digest);
  }

  /**
   * Returns whether both may be of one game and its options. Two versions of a format may save the
   * same state differently, so their digests are not compared.
   */
  boolean matches(Fingerprint other) {
    boolean isComparable = version == other.version || format.equals(VERSIONED_BY_OPTIONS);
    return format.equals(other.format) && (!isComparable || digest == other.digest);
  }
}
