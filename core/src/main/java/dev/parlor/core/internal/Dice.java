package dev.parlor.core.internal;

import static com.google.common.base.Preconditions.checkArgument;

import java.util.Collections;
import java.util.List;

/**
 * A mutable cursor over the {@link SplitMix64} sequence, for use within one move or one bot. Saved
 * games depend on exactly how each method draws, so none of them may change.
 */
public final class Dice {
  private long state;

  public Dice(long seed) {
    this.state = seed;
  }

  /** Returns the immutable position after the draws so far. */
  public SplitMix64 position() {
    return new SplitMix64(state);
  }

  public long nextLong() {
    state += SplitMix64.GAMMA;
    return SplitMix64.mix(state);
  }

  /** Returns a number from 0 to {@code bound - 1}, each exactly as likely. */
  public int nextInt(int bound) {
    checkArgument(bound > 0, "bound must be positive: %s", bound);
    // Lemire's method: scale 32 bits by the bound, and reject the few draws that would bias it.
    long scaled = (nextLong() >>> 32) * bound;
    if ((scaled & 0xffffffffL) < bound) {
      long biased = (1L << 32) % bound;
      while ((scaled & 0xffffffffL) < biased) {
        scaled = (nextLong() >>> 32) * bound;
      }
    }
    return (int) (scaled >>> 32);
  }

  /** Returns a number from {@code least} to {@code most}, both included. */
  public int between(int least, int most) {
    return least + nextInt(most - least + 1);
  }

  public boolean nextBoolean() {
    return nextLong() < 0;
  }

  public <T> T pick(List<T> choices) {
    return choices.get(nextInt(choices.size()));
  }

  public void shuffle(List<?> items) {
    for (int last = items.size() - 1; last > 0; last--) {
      Collections.swap(items, last, nextInt(last + 1));
    }
  }
}
