package dev.parlor.life;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.parlor.life.kernel.WordRule.MAX_NEIGHBORS;

import dev.parlor.core.FormatException;
import dev.parlor.life.format.RuleNotation;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * For which numbers of live neighbors a cell is born, and for which it survives. Immutable.
 *
 * <p>Birth with no neighbors (B0) is not supported, since it would light the whole plane.
 */
public final class Rule {
  private static final Rule CONWAY = of(Set.of(3), Set.of(2, 3));

  // Bit n stands for n neighbors.
  private final int births;
  private final int survivals;

  private Rule(int births, int survivals) {
    this.births = births;
    this.survivals = survivals;
  }

  /** {@return Conway's rule, B3/S23} */
  public static Rule conway() {
    return CONWAY;
  }

  /**
   * {@return a rule}
   *
   * @param births the neighbor counts, from 1 to 8, at which a dead cell comes alive
   * @param survivals the neighbor counts, from 0 to 8, at which a live cell stays alive
   */
  public static Rule of(Set<Integer> births, Set<Integer> survivals) {
    checkArgument(!births.contains(0), "rules with B0 are not supported");
    return new Rule(toBits(births), toBits(survivals));
  }

  /**
   * {@return the rule that a text spells}
   *
   * @param text such as {@code B3/S23}, {@code b3s23}, {@code S23/B3}, {@code 23/3} (survival
   *     first), {@code B2} (no survival) or {@code Life}
   * @throws FormatException if it is any other kind of rule, which the message names
   */
  public static Rule parse(String text) {
    return RuleNotation.parseRule(text);
  }

  private static int toBits(Set<Integer> counts) {
    return counts.stream().mapToInt(Rule::bit).sum();
  }

  private static int bit(int neighbors) {
    checkArgument(
        neighbors >= 0 && neighbors <= MAX_NEIGHBORS, "a cell cannot have %s neighbors", neighbors);
    return 1 << neighbors;
  }

  /**
   * {@return whether a dead cell comes alive}
   *
   * @param neighbors its live neighbors, from 0 to 8
   */
  public boolean isBorn(int neighbors) {
    return (births & bit(neighbors)) != 0;
  }

  /**
   * {@return whether a live cell stays alive}
   *
   * @param neighbors its live neighbors, from 0 to 8
   */
  public boolean survives(int neighbors) {
    return (survivals & bit(neighbors)) != 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Rule that && births == that.births && survivals == that.survivals;
  }

  @Override
  public int hashCode() {
    return births << (MAX_NEIGHBORS + 1) | survivals;
  }

  /** {@return the rule in B/S notation, such as {@code B3/S23}} */
  @Override
  public String toString() {
    return "B" + digits(births) + "/S" + digits(survivals);
  }

  private static String digits(int bits) {
    StringBuilder digits = new StringBuilder();
    for (int rest = bits; rest != 0; rest &= rest - 1) {
      digits.append(Integer.numberOfTrailingZeros(rest));
    }
    return digits.toString();
  }
}
