package dev.parlor.life.census;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import dev.parlor.core.internal.Limits;
import dev.parlor.life.Rule;

/** All that decides what a census finds in the soup of an index. */
record Plan(long seed, Rule rule, long generationLimit) {
  static final int MAX_GENERATION_LIMIT = 10_000_000;

  Plan {
    requireNonNull(rule, "rule");
    checkArgument(generationLimit >= 0, "the generation limit is negative: %s", generationLimit);
    Limits.checkAtMost("the generation limit", generationLimit, MAX_GENERATION_LIMIT);
  }

  @Override
  public String toString() {
    return "seed " + seed + " under " + rule + " for up to " + generationLimit + " generations";
  }
}
