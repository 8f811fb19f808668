package dev.parlor.core;

import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hashing;
import dev.parlor.core.internal.SplitMix64;

/** What decides each game of a tournament: its start, who sits where, and each bot's seed. */
record Schedule(long seed, ImmutableList<String> bots, int moveLimit) {
  long gameSeed(long index) {
    return SplitMix64.seedAt(seed, index / bots.size());
  }

  int botAt(long index, int seat) {
    return (int) ((index % bots.size() + seat) % bots.size());
  }

  /** SplitMix64 can be run backward, so a seed drawn from it would give the game's away. */
  long botSeed(long index, int seat) {
    return Hashing.sha256()
        .newHasher()
        .putLong(seed)
        .putLong(index)
        .putInt(seat)
        .hash()
        .asLong();
  }

  @Override
  public String toString() {
    return "bots " + bots + " with seed " + seed + " and move limit " + moveLimit;
  }
}
