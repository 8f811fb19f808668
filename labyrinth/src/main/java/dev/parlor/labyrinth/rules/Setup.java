package dev.parlor.labyrinth.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.Text;
import dev.parlor.labyrinth.maze.Grid;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What every player knows before the game starts. */
public record Setup(
    int size, List<String> names, boolean separateSupplies, boolean sideExit, int roundLimit) {
  public static final int MAX_PLAYERS = 10;

  /** No game can be played this long, so it serves as the limit of a game that has none. */
  public static final int NO_ROUND_LIMIT = Integer.MAX_VALUE;

  private static final int MAX_NAME_LENGTH = 100;

  /** Formatting characters, variation selectors, and the fillers of Hangul and Braille. */
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\p{Cf}\\uFE00-\\uFE0F\\u115F\\u1160\\u3164\\uFFA0\\u2800]");

  public Setup {
    Limits.checkAtMost("the size", size, Grid.MAX_SIZE);
    checkArgument(size >= Grid.MIN_SIZE, "the size must be at least %s: %s", Grid.MIN_SIZE, size);
    checkPlayerCount(names.size());
    checkArgument(roundLimit > 0, "the round limit must be positive: %s", roundLimit);
    names = ImmutableList.copyOf(names);
    checkNames(names);
  }

  public static void checkNames(List<String> names) {
    Set<String> seen = new HashSet<>();
    for (String name : names) {
      checkName(name);
      checkArgument(
          seen.add(appearance(name)),
          "two players are named %s, spacing and invisible characters aside",
          Text.quote(name));
    }
  }

  public static List<String> defaultNames(int players) {
    checkPlayerCount(players);
    return IntStream.range(0, players).mapToObj(Setup::defaultName).toList();
  }

  public static String defaultName(int seat) {
    return "Player " + (seat + 1);
  }

  private static void checkPlayerCount(int players) {
    Limits.checkAtMost("the number of players", players, MAX_PLAYERS);
    checkArgument(players > 0, "there must be at least one player: %s", players);
  }

  /** Refuses a name that could pass for nobody, or for a line of the game master's own. */
  private static void checkName(String name) {
    Limits.checkAtMost("the length of a name", name.length(), MAX_NAME_LENGTH);
    checkArgument(!appearance(name).isEmpty(), "the name %s is blank", Text.quote(name));
    checkArgument(
        name.codePoints().noneMatch(Setup::isControl),
        "the name %s holds a line break or another control character",
        Text.quote(name));
    checkArgument(
        UTF_8.newEncoder().canEncode(name),
        "the name %s holds half of a character, which no save could keep",
        Text.quote(name));
  }

  /** Returns what a reader sees of a name in a sentence. */
  private static String appearance(String name) {
    String visible = INVISIBLE.matcher(name).replaceAll("");
    return Normalizer.normalize(String.join(" ", Text.words(visible)), Normalizer.Form.NFC);
  }

  private static boolean isControl(int codePoint) {
    int type = Character.getType(codePoint);
    return type == Character.CONTROL
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR;
  }

  public int playerCount() {
    return names.size();
  }

  public boolean hasRoundLimit() {
    return roundLimit != NO_ROUND_LIMIT;
  }

  public Stock noSupplies() {
    return Stock.empty(separateSupplies);
  }

  public Setup withRoundLimit(int rounds) {
    return new Setup(size, names, separateSupplies, sideExit, rounds);
  }

  public Setup withSeparateSupplies(boolean separate) {
    return new Setup(size, names, separate, sideExit, roundLimit);
  }

  public Setup withSideExit(boolean side) {
    return new Setup(size, names, separateSupplies, side, roundLimit);
  }

  @Override
  public String toString() {
    return "size " + size + " for " + names
        + (separateSupplies ? ", separate supplies" : "")
        + (sideExit ? ", side exit" : "")
        + (hasRoundLimit() ? ", round limit " + roundLimit : "");
  }
}
