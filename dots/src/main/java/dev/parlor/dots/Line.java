package dev.parlor.dots;

import static com.google.common.base.Preconditions.checkArgument;

import org.jspecify.annotations.Nullable;

/**
 * A move: the line to draw, by its number. Immutable.
 *
 * <p>Lines count from 1 in reading order: a row of horizontal lines, then the vertical ones below
 * it. Where a number lies depends on the board; see {@link DotsState#placeOf}.
 */
public final class Line implements Comparable<Line> {
  private final int number;

  private Line(int number) {
    this.number = number;
  }

  /**
   * {@return the line with a number}
   *
   * @param number from 1
   * @throws IllegalArgumentException if it is less than 1
   */
  public static Line of(int number) {
    checkArgument(number >= 1, "lines count from 1, not %s", number);
    return new Line(number);
  }

  static Line atIndex(int index) {
    return new Line(index + 1);
  }

  /** {@return the number, from 1} */
  public int number() {
    return number;
  }

  int index() {
    return number - 1;
  }

  /** Orders lines by number. */
  @Override
  public int compareTo(Line other) {
    return Integer.compare(number, other.number);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Line that && number == that.number;
  }

  @Override
  public int hashCode() {
    return number;
  }

  /** {@return the notation, which is the number} */
  @Override
  public String toString() {
    return Integer.toString(number);
  }
}
