package dev.parlor.empire.model;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.primitives.Ints;
import dev.parlor.core.internal.AppendLog;

/**
 * One side's latest reports.
 *
 * @param next the number that the next report will have
 */
public record Reports(AppendLog<Entry> entries, long next) {
  public static final int MAX_KEPT = 10_000;

  static final Reports NONE = new Reports(AppendLog.empty(), 1);

  public long start() {
    return next - entries.size();
  }

  public Reports plus(Entry entry) {
    return new Reports(entries.plus(entry).keepLast(MAX_KEPT), next + 1);
  }

  public Reports since(long number) {
    checkArgument(number >= 0, "a report number cannot be negative: %s", number);
    return new Reports(entries.keepLast(Ints.saturatedCast(next - 1 - number)), next);
  }
}
