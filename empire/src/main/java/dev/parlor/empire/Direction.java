package dev.parlor.empire;

import com.google.common.base.Ascii;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Text;

/** The eight ways to step. Their keys surround S on a keyboard. */
public enum Direction {
  /** Key Q. */
  NORTH_WEST('Q', -1, -1),
  /** Key W. */
  NORTH('W', -1, 0),
  /** Key E. */
  NORTH_EAST('E', -1, 1),
  /** Key A. */
  WEST('A', 0, -1),
  /** Key D. */
  EAST('D', 0, 1),
  /** Key Z. */
  SOUTH_WEST('Z', 1, -1),
  /** Key X. */
  SOUTH('X', 1, 0),
  /** Key C. */
  SOUTH_EAST('C', 1, 1);

  private final char key;
  private final int rowStep;
  private final int columnStep;

  Direction(char key, int rowStep, int columnStep) {
    this.key = key;
    this.rowStep = rowStep;
    this.columnStep = columnStep;
  }

  /**
   * {@return the direction of a key}
   *
   * @param text one of {@code QWEADZXC}, in either case
   * @throws FormatException if it is anything else
   */
  public static Direction parse(String text) {
    String typed = Text.trim(text);
    for (Direction direction : values()) {
      if (Ascii.equalsIgnoreCase(typed, String.valueOf(direction.key))) {
        return direction;
      }
    }
    throw FormatException.of("expected a direction key of QWEADZXC, found " + Text.quote(text));
  }

  /** {@return the key, in upper case} */
  public char key() {
    return key;
  }

  /** {@return the change of row: -1 to the north, 1 to the south} */
  public int rowStep() {
    return rowStep;
  }

  /** {@return the change of column: -1 to the west, 1 to the east} */
  public int columnStep() {
    return columnStep;
  }
}
