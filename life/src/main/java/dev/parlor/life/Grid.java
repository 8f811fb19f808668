package dev.parlor.life;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.internal.Limits;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The surface on which a population lives: the unbounded plane, a torus or a bounded plane.
 * Immutable.
 *
 * <p>As in Golly, a finite grid of w by h cells has its top-left cell at (-(w / 2), -(h / 2)), and
 * a side is at most 2,000,000,000 cells.
 */
public final class Grid {
  private static final long MAX_SIDE = 2_000_000_000;
  private static final Grid PLANE = new Grid(null, false);

  private final @Nullable Region bounds;
  private final boolean isTorus;

  private Grid(@Nullable Region bounds, boolean isTorus) {
    this.bounds = bounds;
    this.isTorus = isTorus;
  }

  /** {@return the unbounded plane} */
  public static Grid plane() {
    return PLANE;
  }

  /**
   * {@return a grid whose opposite edges are joined}
   *
   * @param width the number of columns, at least 1
   * @param height the number of rows, at least 1
   */
  public static Grid torus(long width, long height) {
    return new Grid(centered(width, height), true);
  }

  /**
   * {@return a grid outside which every cell stays dead}
   *
   * @param width the number of columns, at least 1
   * @param height the number of rows, at least 1
   */
  public static Grid boundedPlane(long width, long height) {
    return new Grid(centered(width, height), false);
  }

  private static Region centered(long width, long height) {
    checkArgument(width > 0 && height > 0, "a grid cannot be %s by %s", width, height);
    Limits.checkAtMost("the grid's side", Math.max(width, height), MAX_SIDE);
    return new Region(-(width / 2), -(height / 2), width, height);
  }

  /** {@return the cells of a finite grid, or empty for the unbounded plane} */
  public Optional<Region> bounds() {
    return Optional.ofNullable(bounds);
  }

  /** {@return whether opposite edges are joined} */
  public boolean isTorus() {
    return isTorus;
  }

  /** {@return whether this is the unbounded plane} */
  public boolean isUnbounded() {
    return bounds == null;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid that
        && Objects.equals(bounds, that.bounds)
        && isTorus == that.isTorus;
  }

  @Override
  public int hashCode() {
    return Objects.hash(bounds, isTorus);
  }

  /** {@return a description such as {@code 8 x 8 torus}} */
  @Override
  public String toString() {
    if (bounds == null) {
      return "unbounded plane";
    }
    return bounds.width() + " x " + bounds.height() + (isTorus ? " torus" : " bounded plane");
  }
}
