package dev.parlor.labyrinth;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a player has to shoot, break and build with. Immutable.
 *
 * <p>Ordinarily one stock serves all three, and the three counts are equal. Under the paper rule of
 * {@linkplain Labyrinth#withSeparateSupplies separate supplies} each has its own.
 */
public final class Supplies {
  private static final int MAX_SHARED = 6;
  private static final int MAX_OF_EACH = 3;

  private final boolean separate;
  private final int bullets;
  private final int bombs;
  private final int concrete;

  private Supplies(boolean separate, int bullets, int bombs, int concrete) {
    this.separate = separate;
    this.bullets = bullets;
    this.bombs = bombs;
    this.concrete = concrete;
  }

  /**
   * {@return one stock for all uses}
   *
   * @param count from 0 to 6
   */
  public static Supplies of(int count) {
    checkCount("supplies", count, MAX_SHARED);
    return new Supplies(false, count, count, count);
  }

  /**
   * {@return separate supplies}
   *
   * @param bullets from 0 to 3
   * @param bombs from 0 to 3
   * @param concrete sacks, from 0 to 3
   */
  public static Supplies of(int bullets, int bombs, int concrete) {
    checkCount("bullets", bullets, MAX_OF_EACH);
    checkCount("bombs", bombs, MAX_OF_EACH);
    checkCount("concrete", concrete, MAX_OF_EACH);
    return new Supplies(true, bullets, bombs, concrete);
  }

  private static void checkCount(String what, int count, int most) {
    checkArgument(
        count >= 0 && count <= most, "%s must be from 0 to %s, not %s", what, most, count);
  }

  /** {@return whether each use has a stock of its own} */
  public boolean isSeparate() {
    return separate;
  }

  /** {@return how many times the player can shoot} */
  public int bulletCount() {
    return bullets;
  }

  /** {@return how many times the player can try to break a wall} */
  public int bombCount() {
    return bombs;
  }

  /** {@return how many times the player can try to build a wall} */
  public int concreteCount() {
    return concrete;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Supplies that
        && separate == that.separate
        && bullets == that.bullets
        && bombs == that.bombs
        && concrete == that.concrete;
  }

  @Override
  public int hashCode() {
    return Objects.hash(separate, bullets, bombs, concrete);
  }

  /** {@return the counts in words, such as {@code 5 supplies}} */
  @Override
  public String toString() {
    if (!separate) {
      return counted(bullets, "supply", "supplies");
    }
    return counted(bullets, "bullet", "bullets") + ", " + counted(bombs, "bomb", "bombs") + ", "
        + counted(concrete, "sack", "sacks") + " of concrete";
  }

  private static String counted(int count, String one, String many) {
    return count + " " + (count == 1 ? one : many);
  }
}
