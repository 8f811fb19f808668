package dev.parlor.empire;

import dev.parlor.core.FormatException;
import dev.parlor.core.LimitExceededException;
import dev.parlor.core.Outcome;
import dev.parlor.core.internal.Text;
import dev.parlor.core.internal.TextFiles;
import dev.parlor.empire.facade.HostState;
import dev.parlor.empire.format.ScenarioReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The whole truth of a game at one moment. It is for the host; a player gets an {@link EmpireView}.
 * Immutable, and equal to any state that would play on in the same way.
 */
public sealed interface EmpireState permits HostState {
  /**
   * Reads a scenario: a map, then any lines of details. Seat 0 has the letters and {@code O}, and
   * seat 1 the digits and {@code X}.
   *
   * <pre>
   * ........
   * .O+A.+X.
   * ...T....
   * ........
   * city 0101 builds F in 3
   * piece 0203 hits 2
   * add 0203 A
   * </pre>
   *
   * @param text the scenario
   * @return the position, with all of the mover's steps still to make
   * @throws FormatException if the text is no scenario, or breaks a rule
   * @throws LimitExceededException if the map is larger than 100 by 100, or a side has more pieces
   *     of a type than the rules allow
   */
  static EmpireState parse(String text) {
    return new HostState(ScenarioReader.parse(text));
  }

  /**
   * {@return the scenario in a file, as {@link #parse} reads it}
   *
   * @param file text in UTF-8 or UTF-16, of at most 1 MiB
   * @throws IOException if the file cannot be read
   */
  static EmpireState read(Path file) throws IOException {
    return parse(TextFiles.read(file, Text.MAX_TYPED_LENGTH));
  }

  /** {@return the round, from 1} */
  int round();

  /** {@return the seat to move, or empty once the game is over} */
  OptionalInt toMove();

  /** {@return how the game ended, with each side's cities as its score} */
  Optional<Outcome> outcome();

  /**
   * {@return the true position as a scenario} It leaves out orders, steps used, piece numbers, the
   * dice and what each side remembers: to keep those, use {@link Empire#save}.
   */
  String picture();
}
