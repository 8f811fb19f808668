package dev.parlor.solitaire.generator;

import dev.parlor.core.Progress;
import dev.parlor.core.internal.Controls;
import dev.parlor.core.internal.Workers;
import dev.parlor.solitaire.support.Memory;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Makes levels from levels for one call, and keeps its threads, memory and progress. */
final class Sieve {
  /** Each thread adds a set of marks to merge, which soon costs more than the thread saves. */
  private static final int MAX_THREADS = 8;

  private final Finish finish;
  private final Controls controls;
  private final Memory memory;
  private final List<Marks> marks;
  private final int stepCount;
  private int stepsTaken;

  /** {@code stepCount} is the number of steps that the call will take, for its progress. */
  Sieve(Finish finish, Controls controls, int stepCount) {
    this.finish = finish;
    this.controls = controls.withThreads(Math.min(controls.threads(), MAX_THREADS));
    this.memory = new Memory("the board generator", controls.memoryBudget());
    this.marks = Stream.generate(() -> new Marks(finish, memory))
        .limit(this.controls.threads())
        .toList();
    this.stepCount = stepCount;
  }

  /** Returns every class that is one step from a class of the level. */
  Level take(Step step, Level level) {
    int pegCount = step.pegCount().applyAsInt(level.pegCount());
    return take(step, level, (center, slice) -> marks.get(0).drain(slice, center, pegCount));
  }

  /** Discards {@code among}, and returns those of its classes that are one step from the level. */
  Level takeAmong(Step step, Level level, Level among) {
    Level taken = take(
        step,
        level,
        (center, slice) -> marks.get(0).drainAmong(slice, among.slices(center)[slice]));
    discard(among);
    return taken;
  }

  /** Turns the first thread's marks in one slice into words. */
  private interface Drain {
    int[] words(boolean center, int slice);
  }

  private Level take(Step step, Level level, Drain drain) {
    mark(step, level, false);
    int[][] withoutCenter = collect(false, drain);
    mark(step, level, true);
    int[][] withCenter = collect(true, drain);
    controls.report(Progress.of("levels", ++stepsTaken, stepCount));
    return new Level(
        finish, step.pegCount().applyAsInt(level.pegCount()), withoutCenter, withCenter);
  }

  private void mark(Step step, Level level, boolean newCenter) {
    AtomicInteger next = new AtomicInteger();
    Workers.run(marks.size(), thread -> {
      Marks own = marks.get(thread);
      // The upper slices are the largest. Starting with them keeps all threads busy to the end.
      for (int taken; (taken = next.incrementAndGet()) <= Level.SLICE_COUNT; ) {
        controls.checkNotStopped();
        int slice = Level.SLICE_COUNT - taken;
        own.markAll(level.slices(false)[slice], step.between(false, newCenter));
        own.markAll(level.slices(true)[slice], step.between(true, newCenter));
      }
      own.flush();
    });
  }

  private int[][] collect(boolean center, Drain drain) {
    int[][] slices = new int[Level.SLICE_COUNT][];
    Workers.forEachIndex(controls, 0, Level.SLICE_COUNT, index -> {
      int slice = (int) index;
      for (int thread = 1; thread < marks.size(); thread++) {
        marks.get(0).absorb(marks.get(thread), slice);
      }
      slices[slice] = drain.words(center, slice);
    });
    return slices;
  }

  /** Stops counting a level against the budget. */
  void discard(Level level) {
    level.allSlices().forEach(memory::release);
  }
}
