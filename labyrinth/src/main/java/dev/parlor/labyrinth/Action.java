package dev.parlor.labyrinth;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Text;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move. Immutable; there is one instance of each, so equal actions are identical. */
public final class Action {
  /** What an action does. */
  public enum Kind {
    /** Walks to the next square, or into a wall. */
    STEP,
    /** Fires a bullet. */
    SHOOT,
    /** Builds a wall. */
    BUILD,
    /** Breaks a wall. */
    BREAK,
    /** Gives up the rest of the turn. */
    PASS,
    /** Leaves the game for good. */
    RESIGN
  }

  private static final ImmutableMap<Direction, Action> STEPS = inEachDirection(Kind.STEP);
  private static final ImmutableMap<Direction, Action> SHOTS = inEachDirection(Kind.SHOOT);
  private static final ImmutableMap<Direction, Action> BUILDS = inEachDirection(Kind.BUILD);
  private static final ImmutableMap<Direction, Action> BREAKS = inEachDirection(Kind.BREAK);
  private static final Action PASS = new Action(Kind.PASS, null);
  private static final Action RESIGN = new Action(Kind.RESIGN, null);
  private static final ImmutableMap<String, Action> BY_SPELLING = spellings();

  private final Kind kind;
  private final @Nullable Direction direction;

  private Action(Kind kind, @Nullable Direction direction) {
    this.kind = kind;
    this.direction = direction;
  }

  /**
   * {@return a step}
   *
   * @param direction which way
   */
  public static Action step(Direction direction) {
    return pick(STEPS, direction);
  }

  /**
   * {@return a shot, which costs a supply}
   *
   * @param direction which way
   */
  public static Action shoot(Direction direction) {
    return pick(SHOTS, direction);
  }

  /**
   * {@return an attempt to build a wall, which costs a supply}
   *
   * @param direction on which side of the player's square
   */
  public static Action buildWall(Direction direction) {
    return pick(BUILDS, direction);
  }

  /**
   * {@return an attempt to break a wall, which costs a supply}
   *
   * @param direction on which side of the player's square
   */
  public static Action breakWall(Direction direction) {
    return pick(BREAKS, direction);
  }

  /** {@return the unlisted move that gives up the rest of a turn} */
  public static Action pass() {
    return PASS;
  }

  /** {@return the unlisted move that leaves the game for good} */
  public static Action resign() {
    return RESIGN;
  }

  /**
   * Reads an action in words or in keypad codes, whatever its letter case and spacing.
   *
   * <p>The words are {@code step}, {@code shoot}, {@code build} or {@code break} and a direction,
   * or {@code pass} or {@code resign}. On the keypad 8, 6, 2 and 4 are up, right, down and left,
   * after 5 to shoot, 1 to build or 0 to break. A direction alone is a step.
   *
   * @param text such as {@code shoot left} or {@code 5 4}
   * @return the action
   * @throws FormatException if the text is no action
   */
  public static Action parse(String text) {
    Action action = BY_SPELLING.get(Ascii.toLowerCase(String.join(" ", Text.words(text))));
    if (action == null) {
      throw FormatException.of(Text.quote(text) + " is no action; expected step, shoot, build or"
          + " break and then up, right, down or left, a keypad code such as 8 or 5 4, pass or"
          + " resign");
    }
    return action;
  }

  /** {@return what the action does} */
  public Kind kind() {
    return kind;
  }

  /** {@return which way it is aimed; empty for passing and resigning} */
  public Optional<Direction> direction() {
    return Optional.ofNullable(direction);
  }

  /** {@return the action in words, such as {@code shoot left}} */
  @Override
  public String toString() {
    return Ascii.toLowerCase(kind.name()) + (direction == null ? "" : " " + direction);
  }

  private static Action pick(Map<Direction, Action> actions, Direction direction) {
    return requireNonNull(actions.get(direction), "direction");
  }

  private static ImmutableMap<Direction, Action> inEachDirection(Kind kind) {
    return Maps.immutableEnumMap(
        Maps.toMap(EnumSet.allOf(Direction.class), direction -> new Action(kind, direction)));
  }

  private static ImmutableMap<String, Action> spellings() {
    ImmutableMap.Builder<String, Action> spellings = ImmutableMap.builder();
    spellings.put("pass", PASS).put("resign", RESIGN);
    for (Direction direction : Direction.values()) {
      String key = switch (direction) {
        case UP -> "8";
        case RIGHT -> "6";
        case DOWN -> "2";
        case LEFT -> "4";
      };
      spellings.put(step(direction).toString(), step(direction));
      spellings.put(direction.toString(), step(direction)).put(key, step(direction));
      ImmutableMap.of("5", shoot(direction), "1", buildWall(direction), "0", breakWall(direction))
          .forEach((code, action) -> spellings
              .put(action.toString(), action)
              .put(code + " " + key, action)
              .put(code + key, action));
    }
    return spellings.buildOrThrow();
  }
}
