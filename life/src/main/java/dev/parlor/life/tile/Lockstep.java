package dev.parlor.life.tile;

import dev.parlor.core.internal.Workers;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Phaser;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;

/** Runs rounds of work on several threads, which all meet after each round. */
final class Lockstep extends Phaser {
  /** Waking a parked thread can take as long as a round, so a thread first spins this often. */
  private static final int SPINS = 20_000;

  private final BooleanSupplier meeting;

  private Lockstep(int threads, BooleanSupplier meeting) {
    super(threads);
    this.meeting = meeting;
  }

  /**
   * Repeats rounds in which each thread does its {@code share}. After each, one thread alone holds
   * the {@code meeting}, which says whether to go on.
   */
  static void run(int threads, IntConsumer share, BooleanSupplier meeting) {
    if (threads == 1) {
      do {
        share.accept(0);
      } while (meeting.getAsBoolean());
    } else {
      Lockstep lockstep = new Lockstep(threads, meeting);
      Workers.run(threads, thread -> lockstep.takePart(thread, share));
    }
  }

  @Override
  protected boolean onAdvance(int round, int threads) {
    return !meeting.getAsBoolean();
  }

  private void takePart(int thread, IntConsumer share) {
    try {
      while (!isTerminated()) {
        share.accept(thread);
        awaitOthers(arrive());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      forceTermination();
      throw new CancellationException("interrupted");
    } catch (RuntimeException | Error e) {
      forceTermination();
      throw e;
    }
  }

  private void awaitOthers(int round) throws InterruptedException {
    for (int spin = 0; spin < SPINS && round >= 0 && getPhase() == round; spin++) {
      Thread.onSpinWait();
    }
    awaitAdvanceInterruptibly(round);
  }
}
