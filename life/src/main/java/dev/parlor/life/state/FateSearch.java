package dev.parlor.life.state;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.Progress;
import dev.parlor.core.internal.Controls;
import dev.parlor.core.internal.HeapSize;
import dev.parlor.core.internal.MemoryAccount;
import dev.parlor.life.Fate;
import dev.parlor.life.Region;
import dev.parlor.life.engine.Algorithm;
import dev.parlor.life.engine.Runner;
import dev.parlor.life.surface.Size;
import dev.parlor.life.surface.Surface;
import dev.parlor.life.tree.BitPlanes;
import dev.parlor.life.tree.Translation;
import java.util.HashMap;
import java.util.Map;

/**
 * The manual's GO command: runs a population until it dies out or repeats, state for state.
 *
 * <p>It finds cycles by Shanks's baby steps and giant steps, and so looks at few generations. It
 * takes s steps of one generation, then some steps of s, and then doubles s. A hash table maps a
 * fingerprint of each shape seen to its generation. Once a shape recurs, the exact period is found
 * among the divisors of the distance, and the start of the cycle by bisection. Shapes are compared
 * in full there, so a hash collision can never report a false cycle.
 *
 * <p>At the limit it takes s more baby steps. If a cycle of period p has closed by then, one of the
 * generations seen lies less than s after the limit minus p, and so recurs in those steps.
 *
 * <p>So the search runs further than the generation that it reports. A pattern near the coordinate
 * limit is therefore moved toward the origin first, and the result is moved back.
 */
public final class FateSearch {
  private static final long BYTES_PER_SHAPE =
      HeapSize.MAP_ENTRY + 2 * HeapSize.ofObject(0, Long.BYTES);
  private static final int COPIES_IN_BISECTION = 5;
  private static final int FIRST_STRIDE = 16;
  private static final int GIANT_STEPS_PER_BABY_STEP = 2;

  /** A pattern is moved by a multiple of this, which keeps its nodes shared. */
  private static final long SHIFT_UNIT = Region.LIMIT / 2;

  private final TreePopulation start;

  // How far all the trees of the search are moved from where the pattern lies.
  private final long shiftX;
  private final long shiftY;

  private final BitPlanes firstCells;
  private final long limit;
  private final Controls controls;
  private final MemoryAccount memory;
  private final Runner runner;
  private final Map<Long, Long> generationByShape = new HashMap<>();

  private BitPlanes current;
  private long generation;

  /** A multiple of the period, once the current cells are known to be in a cycle, or else 0. */
  private long cycleLength;

  /** The trees held during a step, whose start and result the engine's budget does not cover. */
  private int heldCopies = 2;

  private FateSearch(TreePopulation start, long limit, Controls controls, MemoryAccount memory) {
    this.start = start;
    this.limit = limit;
    this.controls = controls;
    this.memory = memory;
    Region bounds = start.tree().bounds().orElse(new Region(0, 0, 0, 0));
    this.shiftX = -(bounds.x() + bounds.width() / 2) / SHIFT_UNIT * SHIFT_UNIT;
    this.shiftY = -(bounds.y() + bounds.height() / 2) / SHIFT_UNIT * SHIFT_UNIT;
    this.firstCells = moved(start.planes(), shiftX, shiftY);
    this.current = firstCells;
    long half = Math.max(1, memory.budget() / 2);
    this.runner = new Runner(
        start.snapshot(),
        Algorithm.AUTOMATIC,
        new Controls(1, half, controls.hasDefaultBudget(), progress -> {}, controls.stopWhen()));
  }

  public static Fate run(TreePopulation start, long limit, Controls controls) {
    checkArgument(limit >= 0, "the generation limit is negative: %s", limit);
    try (MemoryAccount memory = MemoryAccount.open("the search for a cycle", controls)) {
      return new FateSearch(start, limit, controls, memory).search();
    }
  }

  private Fate search() {
    look();
    long longestStep = 1;
    for (long stride = FIRST_STRIDE; isSearching(); stride *= 2) {
      for (long step = 0;
          step < (1 + GIANT_STEPS_PER_BABY_STEP) * stride && isSearching();
          step++) {
        long length = Math.min(step < stride ? 1 : stride, limit - generation);
        longestStep = Math.max(longestStep, length);
        stepAndLook(length);
      }
    }
    BitPlanes last = current;
    for (long step = 1; step < longestStep && cycleLength == 0; step++) {
      stepAndLook(1);
    }
    if (cycleLength > 0) {
      long period = exactPeriod();
      rewindToStartOfCycle(period);
      if (current.live().isEmpty() && generation <= limit) {
        return FoundFate.withoutCycle(populationAt(generation, current));
      }
      if (!current.live().isEmpty() && generation + period <= limit) {
        Region from = current.live().bounds().orElseThrow();
        Region to = later(current, period).live().bounds().orElseThrow();
        return FoundFate.cycle(
            populationAt(generation, current), period, to.x() - from.x(), to.y() - from.y());
      }
    }
    return FoundFate.withoutCycle(populationAt(limit, last));
  }

  private TreePopulation populationAt(long generations, BitPlanes cells) {
    return start.after(generations, moved(cells, -shiftX, -shiftY));
  }

  private boolean isSearching() {
    return cycleLength == 0 && generation < limit;
  }

  private void stepAndLook(long generations) {
    current = later(current, generations);
    generation += generations;
    look();
  }

  /** Notes the current shape, and whether it has been seen before. */
  private void look() {
    if (generation <= limit) {
      controls.report(Progress.of("generations", generation, limit));
    }
    if (current.live().isEmpty()) {
      cycleLength = 1;
      return;
    }
    Long earlier = generationByShape.put(shapeOf(current).fingerprint(), generation);
    if (earlier != null && recursAfter(generation - earlier)) {
      cycleLength = generation - earlier;
    }
  }

  private boolean recursAfter(long generations) {
    return haveOneShape(current, later(current, generations));
  }

  /** Divides the cycle's length by each of its prime factors, for as long as the shape recurs. */
  private long exactPeriod() {
    long period = cycleLength;
    long unfactored = cycleLength;
    for (long trial = 2; unfactored > 1; trial++) {
      long factor = trial * trial > unfactored ? unfactored : trial;
      for (; unfactored % factor == 0; unfactored /= factor) {
        if (recursAfter(period / factor)) {
          period /= factor;
        }
      }
    }
    return period;
  }

  /** Goes back to the first generation whose shape recurs a period later, by bisection. */
  private void rewindToStartOfCycle(long period) {
    long low = 0;
    BitPlanes atLow = firstCells;
    BitPlanes periodLater = later(atLow, period);
    if (haveOneShape(atLow, periodLater)) {
      current = atLow;
      generation = 0;
    }
    while (generation - low > 1) {
      heldCopies = COPIES_IN_BISECTION;
      long half = (generation - low) / 2;
      BitPlanes first = later(atLow, half);
      BitPlanes second = later(periodLater, half);
      if (haveOneShape(first, second)) {
        current = first;
        generation = low + half;
      } else {
        atLow = first;
        periodLater = second;
        low += half;
      }
    }
  }

  private boolean haveOneShape(BitPlanes first, BitPlanes second) {
    return first.live().root().count() == second.live().root().count()
        && shapeOf(first).equals(shapeOf(second));
  }

  /**
   * Returns the cells in a form that is equal for all their translations. Along a finite side of
   * the grid they stay where they are, because a moved pattern meets the edges differently.
   */
  private BitPlanes shapeOf(BitPlanes cells) {
    if (cells.live().isEmpty()) {
      return cells;
    }
    // Centered on the origin, even the widest pattern stays in range.
    Region bounds = cells.live().bounds().orElseThrow();
    Size size = Surface.of(start.grid()).size();
    return moved(
        cells,
        size.across().isEndless() ? -(bounds.x() + bounds.width() / 2) : 0,
        size.down().isEndless() ? -(bounds.y() + bounds.height() / 2) : 0);
  }

  private BitPlanes moved(BitPlanes cells, long dx, long dy) {
    return cells.map(plane -> Translation.move(plane, dx, dy, memory));
  }

  /** Returns a later generation, and brings the account to what is held once it is made. */
  private BitPlanes later(BitPlanes cells, long generations) {
    memory.releaseAll();
    memory.charge(heldCopies * cells.bytes() + generationByShape.size() * BYTES_PER_SHAPE);
    runner.replace(start.snapshot().with(cells));
    BitPlanes later = runner.advance(generations);
    memory.checkRoomFor(runner.keptBytes());
    return later;
  }
}
