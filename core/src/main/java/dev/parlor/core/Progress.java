package dev.parlor.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * How far long work has come. Immutable.
 *
 * <p>A listener given to a {@code withProgress} method is never called by two threads at once, nor
 * after the call that it watches has returned.
 */
public final class Progress {
  private static final long UNKNOWN = -1;

  private final String unit;
  private final long done;
  private final long total;

  private Progress(String unit, long done, long total) {
    checkArgument(done >= 0, "done is negative: %s", done);
    this.unit = requireNonNull(unit, "unit");
    this.done = done;
    this.total = total;
  }

  /**
   * {@return a report on work whose end is not known}
   *
   * @param unit what is counted, in the plural
   * @param done how many are done
   */
  public static Progress of(String unit, long done) {
    return new Progress(unit, done, UNKNOWN);
  }

  /**
   * {@return a report on work of a known size}
   *
   * @param unit what is counted, in the plural
   * @param done how many are done
   * @param total how many there are at most
   */
  public static Progress of(String unit, long done, long total) {
    checkArgument(done <= total, "%s done of only %s", done, total);
    return new Progress(unit, done, total);
  }

  /** {@return what is counted, such as {@code generations} or {@code games}} */
  public String unit() {
    return unit;
  }

  /** {@return how many units are done} */
  public long done() {
    return done;
  }

  /** {@return how many units there are at most, if that is known} */
  public OptionalLong total() {
    return total == UNKNOWN ? OptionalLong.empty() : OptionalLong.of(total);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Progress that
        && unit.equals(that.unit)
        && done == that.done
        && total == that.total;
  }

  @Override
  public int hashCode() {
    return Objects.hash(unit, done, total);
  }

  /** {@return a line to show, such as {@code 30 of 100 games}} */
  @Override
  public String toString() {
    return done + (total == UNKNOWN ? "" : " of " + total) + " " + unit;
  }
}
