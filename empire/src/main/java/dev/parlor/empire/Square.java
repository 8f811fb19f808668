package dev.parlor.empire;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Text;

/**
 * A place on a map, written as four digits: {@code 2345} is row 23, column 45.
 *
 * @param row from 0 in the north, up to 99
 * @param column from 0 in the west, up to 99
 */
public record Square(int row, int column) {
  private static final int SPAN = 100;
  private static final int DIGITS = 4;

  /**
   * Checks that four digits can name the square.
   *
   * @param row from 0 to 99
   * @param column from 0 to 99
   */
  public Square {
    checkArgument(row >= 0 && row < SPAN, "the row must be 0 to 99: %s", row);
    checkArgument(column >= 0 && column < SPAN, "the column must be 0 to 99: %s", column);
  }

  /**
   * {@return the square at a row and column}
   *
   * @param row from 0 to 99
   * @param column from 0 to 99
   */
  public static Square of(int row, int column) {
    return new Square(row, column);
  }

  /**
   * {@return the square that four digits name}
   *
   * @param text such as {@code 0507}
   * @throws FormatException if it is not four digits
   */
  public static Square parse(String text) {
    String digits = Text.trim(text);
    if (digits.length() != DIGITS || !CharMatcher.inRange('0', '9').matchesAllOf(digits)) {
      throw FormatException.of(
          "expected a square as four digits, such as 0507, found " + Text.quote(text));
    }
    int coordinate = Integer.parseInt(digits);
    return new Square(coordinate / SPAN, coordinate % SPAN);
  }

  /**
   * {@return the square one step away}
   *
   * @param direction the way to step
   * @throws IllegalArgumentException if its row or column would not be 0 to 99
   */
  public Square neighbor(Direction direction) {
    return new Square(row + direction.rowStep(), column + direction.columnStep());
  }

  /**
   * {@return the number of steps to another square when nothing is in the way}
   *
   * @param other any square
   */
  public int distanceTo(Square other) {
    return Math.max(Math.abs(row - other.row), Math.abs(column - other.column));
  }

  /** {@return the four digits} */
  @Override
  public String toString() {
    return Strings.padStart(Integer.toString(row * SPAN + column), DIGITS, '0');
  }
}
