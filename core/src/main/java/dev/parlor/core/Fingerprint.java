package dev.parlor.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells one game and its options from another's, by the save of a start.
 *
 * @param format the save's format, or empty if it does not open as Parlor's saves do
 * @param version of that format, or 0
 * @param digest of the save's text
 */
record Fingerprint(String format, int version, long digest) {
  private static final Pattern HEADER =
      Pattern.compile("\\{\"format\":\"([\\w.-]+)\",\"version\":(\\d{1,9})[,}]");

  static <S> Fingerprint of(Game<S, ?, ?> game, long seed) {
    String save = game.save(game.start(seed));
    long digest = Hashing.sha256().hashString(save, UTF_8).asLong();
    Matcher header = HEADER.matcher(save);
    return header.lookingAt()
        ? new Fingerprint(header.group(1), Integer.parseInt(header.group(2)), digest)
        : new Fingerprint("", 0, digest);
  }

  /** Another version writes the same start in other words, so then only the format can tell. */
  boolean matches(Fingerprint other) {
    return format.equals(other.format) && (version != other.version || digest == other.digest);
  }
}
