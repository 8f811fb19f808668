package dev.parlor.life.census;

import dev.parlor.life.Population;
import dev.parlor.life.ash.SettledPattern;
import dev.parlor.life.ash.SoupBatch;
import dev.parlor.life.ash.Stabilizer;
import dev.parlor.life.state.TreePopulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * One thread's part of a census: it runs soups in a batch, and adds up what they leave.
 *
 * <p>An exact lifespan costs several more runs of a soup. So the soups that may be among the
 * longest-lived wait in a list, and are then taken from the oldest down. The first few rule out the
 * rest.
 */
final class CensusWorker implements AutoCloseable {
  /** The list is worked off once it holds about this much. */
  private static final long MAX_WAITING_BYTES = 2 << 20;

  private record SettledSoup(long index, Population start, SettledPattern end) {
    long bytes() {
      return TreePopulation.of(start).tree().bytes() + end.bytes();
    }
  }

  private final Stabilizer stabilizer;
  private final CensusAccumulator found;
  private final Runnable afterEachSoup;
  private final SoupBatch batch;
  private final List<SettledSoup> waiting = new ArrayList<>();
  private long waitingBytes;

  CensusWorker(Stabilizer stabilizer, CensusAccumulator found, Runnable afterEachSoup) {
    this.stabilizer = stabilizer;
    this.found = found;
    this.afterEachSoup = afterEachSoup;
    this.batch = new SoupBatch(stabilizer);
  }

  void add(long index, Population soup) {
    if (soup.cellCount() > stabilizer.maxCells()) {
      count(index, soup, Optional.empty());
    } else {
      batch.add(soup, end -> count(index, soup, end));
    }
  }

  void finish() {
    batch.finish();
    findLifespans();
  }

  private void count(long index, Population soup, Optional<SettledPattern> end) {
    end.ifPresentOrElse(
        settled -> count(new SettledSoup(index, soup, settled)), () -> found.addUnsettled(index));
    afterEachSoup.run();
  }

  private void count(SettledSoup soup) {
    found.addObjects(soup.index, soup.end.apgcodes());
    if (needsLifespan(soup)) {
      waiting.add(soup);
      waitingBytes += soup.bytes();
      if (waitingBytes >= MAX_WAITING_BYTES) {
        findLifespans();
      }
    }
  }

  private void findLifespans() {
    waiting.sort(Comparator.comparingLong(soup -> -soup.end.provedAt()));
    for (SettledSoup soup : waiting) {
      if (needsLifespan(soup)) {
        found.addLifespan(soup.index, stabilizer.lifespanOf(soup.start, soup.end));
      }
    }
    waiting.clear();
    waitingBytes = 0;
  }

  private boolean needsLifespan(SettledSoup soup) {
    return found.needsLifespan(soup.index, soup.end.provedAt());
  }

  @Override
  public void close() {
    batch.close();
  }
}
