package dev.parlor.life.census;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.parlor.core.LimitExceededException;
import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.Text;
import dev.parlor.life.Grid;
import dev.parlor.life.Population;
import dev.parlor.life.Rule;
import dev.parlor.life.state.TreePopulation;
import java.util.concurrent.CancellationException;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The caller's own patterns. A function can be neither saved nor compared, so the name stands for
 * it: sources of one name are equal.
 *
 * @param function null if the source was read from a save
 */
record CallerSoups(String name, @Nullable LongFunction<Population> function) implements SoupSource {
  /** The census holds coordinates in 32 bits, and spaceships need room to fly off. */
  private static final long MAX_SIDE = 1_000_000;

  CallerSoups {
    SoupSource.checkText("the name", name);
    checkArgument(!Text.trim(name).isEmpty(), "the name of the patterns is blank");
  }

  @Override
  public boolean canMakeSoups() {
    return function != null;
  }

  @Override
  public Population soup(long index, Rule rule) {
    Population pattern = requireNonNull(call(index), () -> describe(index) + " is null");
    if (!pattern.grid().equals(Grid.plane())) {
      throw new IllegalArgumentException(describe(index) + " has the grid "
          + pattern.grid().toNotation() + ", but a census runs on the plane");
    }
    // Conway's rule is what a pattern has when none was given, so it shows no intent.
    if (!pattern.rule().equals(rule) && !pattern.rule().equals(Rule.conway())) {
      throw new IllegalArgumentException(describe(index) + " has the rule " + pattern.rule()
          + ", but the census has " + rule + "; call withRule on one of them");
    }
    long side = TreePopulation.of(pattern).tree().longerSide();
    // Asked first, as making the description costs more than all the checks.
    if (side > MAX_SIDE) {
      Limits.checkAtMost("the longer side of " + describe(index), side, MAX_SIDE);
    }
    return pattern.withRule(rule).withAge(0);
  }

  private @Nullable Population call(long index) {
    try {
      return requireNonNull(function).apply(index);
    } catch (CancellationException | LimitExceededException expectedOfAnyRun) {
      throw expectedOfAnyRun;
    } catch (RuntimeException failure) {
      throw new IllegalStateException(
          describe(index) + " could not be made: " + Text.escape(failure.toString()), failure);
    }
  }

  private String describe(long index) {
    return "pattern " + index + " of " + Text.quote(name);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CallerSoups that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  @Override
  public String toString() {
    return "the patterns " + Text.quote(name);
  }
}
