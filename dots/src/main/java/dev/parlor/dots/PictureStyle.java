package dev.parlor.dots;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.internal.Text;
import dev.parlor.dots.format.Caption;
import dev.parlor.dots.format.PictureWriter;
import org.jspecify.annotations.Nullable;

/** How {@link DotsState#picture(PictureStyle)} draws a board. Immutable. */
public final class PictureStyle {
  private static final PictureStyle STANDARD = new PictureStyle(new PictureWriter(true, "AB"));

  private final PictureWriter writer;

  private PictureStyle(PictureWriter writer) {
    this.writer = writer;
  }

  /** {@return the style that numbers the free lines, and calls the players A and B} */
  public static PictureStyle standard() {
    return STANDARD;
  }

  /**
   * {@return this style with or without the free lines' numbers}
   *
   * @param shown whether to show them
   */
  public PictureStyle withLineNumbers(boolean shown) {
    return new PictureStyle(new PictureWriter(shown, writer.initials()));
  }

  /**
   * {@return this style with other initials, such as the manual's P and M}
   *
   * @param first the initial of player 0
   * @param second the initial of player 1
   * @throws IllegalArgumentException unless they are two different letters from A to Z; or if they
   *     are B and A, or M and P, which every picture seats the other way round
   */
  public PictureStyle withInitials(char first, char second) {
    String initials = String.valueOf(first) + second;
    checkArgument(
        initials.matches("[A-Z]{2}") && first != second,
        "initials must be two different letters from A to Z, not %s",
        Text.quote(initials));
    checkArgument(
        Caption.seated(initials).equals(initials),
        "in a picture %s is always player 0 and %s player 1, so they cannot change seats",
        second,
        first);
    return new PictureStyle(new PictureWriter(writer.numbered(), initials));
  }

  PictureWriter writer() {
    return writer;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PictureStyle that && writer.equals(that.writer);
  }

  @Override
  public int hashCode() {
    return writer.hashCode();
  }

  @Override
  public String toString() {
    return "initials " + writer.initials() + (writer.numbered() ? ", line numbers" : "");
  }
}
