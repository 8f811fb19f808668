package dev.parlor.life.ash;

import static dev.parlor.life.ash.SoupBoard.ROUND;

import dev.parlor.core.LimitExceededException;
import dev.parlor.core.internal.MemoryAccount;
import dev.parlor.life.Population;
import dev.parlor.life.kernel.WordRule;
import dev.parlor.life.state.TreePopulation;
import dev.parlor.life.tile.VectorApi;
import dev.parlor.life.tree.Quadtree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Runs small patterns side by side on one thread, each on a {@link SoupBoard}, until they have
 * settled. A pattern that outgrows its board, or that no proof settles there, is handed over to the
 * {@link Stabilizer}, which also has the last word at the generation limit.
 */
public final class SoupBatch implements AutoCloseable {
  /** The windows of so many soups fill a kernel's lanes evenly, and still fit the fastest cache. */
  private static final int MAX_SOUPS = 16;

  /** A board shows the same phase of many oscillators in every round, and it may be a bad one. */
  private static final int MAX_FAILED_PROOFS = 16;

  private static final int MAX_AGE = 1 << 17;
  private static final int GENERATIONS_PER_COUNT = 32 * ROUND;

  /** The rows between two checks of the stop condition, which take a few milliseconds. */
  private static final int ROWS_PER_CHECK = 1 << 18;

  private static final int NANOS_PER_ROW = 10;

  private static final class Soup {
    final Population pattern;
    final Consumer<Optional<SettledPattern>> whenDone;
    final ProofSchedule schedule = new ProofSchedule();
    int failedProofs;

    Soup(Population pattern, Consumer<Optional<SettledPattern>> whenDone) {
      this.pattern = pattern;
      this.whenDone = whenDone;
    }
  }

  private final Stabilizer stabilizer;
  private final WordRule rule;
  private final MemoryAccount memory;
  private final long lastAge;
  private final List<Soup> soups = new ArrayList<>();

  /** The board of each of the soups. */
  private final List<SoupBoard> boards = new ArrayList<>();

  private final Deque<SoupBoard> spareBoards = new ArrayDeque<>();
  private WindowBatch windows;
  private int rowsSinceCheck;

  public SoupBatch(Stabilizer stabilizer) {
    this.stabilizer = stabilizer;
    this.rule = WordRule.of(stabilizer.rule());
    this.lastAge = Math.min(MAX_AGE, stabilizer.generationLimit()) / ROUND * ROUND;
    Optional<WindowBatch> vectors =
        VectorApi.isEarnedAfter(rule, 0) ? vectorWindows() : Optional.empty();
    this.windows = vectors.orElseGet(() -> new LaneWindows(rule.newKernel()));
    this.memory = MemoryAccount.open("running the pattern", stabilizer.controls());
  }

  /** Returns what one pattern leaves, or empty if it does not settle, and keeps checkpoints. */
  static Optional<SettledPattern> settle(
      Population pattern, Stabilizer stabilizer, Checkpoints checkpoints) {
    List<Optional<SettledPattern>> result = new ArrayList<>();
    try (SoupBatch batch = new SoupBatch(stabilizer)) {
      batch.add(pattern, result::add);
      while (result.isEmpty()) {
        checkpoints.add(batch.boards.get(0));
        batch.runRound();
      }
    }
    return result.get(0);
  }

  /**
   * Starts a pattern, and runs until there is room for another. {@code whenDone} is called in this
   * or a later call, with what the pattern leaves, or with nothing if it does not settle. The
   * pattern must be one that {@link Stabilizer#settle(Population)} takes.
   */
  public void add(Population pattern, Consumer<Optional<SettledPattern>> whenDone) {
    stabilizer.controls().checkNotStopped();
    Quadtree tree = TreePopulation.of(pattern).tree();
    if (lastAge == 0
        || tree.root().count() > stabilizer.closeToMaxCells()
        || !SoupBoard.fits(tree)) {
      whenDone.accept(stabilizer.settle(pattern));
      return;
    }
    try {
      SoupBoard board = spareBoards.isEmpty() ? new SoupBoard(rule, memory) : spareBoards.pop();
      board.load(tree);
      soups.add(new Soup(pattern, whenDone));
      boards.add(board);
    } catch (LimitExceededException noMemory) {
      finishWithoutBoards();
      whenDone.accept(stabilizer.settle(pattern));
    }
    while (soups.size() == MAX_SOUPS) {
      runRound();
    }
  }

  /** Runs until every pattern is done. */
  public void finish() {
    while (!soups.isEmpty()) {
      runRound();
    }
  }

  private void runRound() {
    try {
      rowsSinceCheck += windows.advance(boards);
    } catch (LimitExceededException noMemory) {
      finishWithoutBoards();
      return;
    }
    if (rowsSinceCheck >= ROWS_PER_CHECK) {
      stabilizer.report(boards.get(0).age());
      stabilizer.controls().checkNotStopped();
      if (countPlainRows()) {
        windows = vectorWindows().orElse(windows);
      }
    }
    for (int index = soups.size() - 1; index >= 0; index--) {
      if (tryToFinish(soups.get(index), boards.get(index))) {
        soups.remove(index);
        spareBoards.push(boards.remove(index));
      }
    }
  }

  /** Frees the boards, and starts their patterns again one at a time, which takes less memory. */
  private void finishWithoutBoards() {
    boards.clear();
    spareBoards.clear();
    memory.releaseAll();
    while (!soups.isEmpty()) {
      Soup soup = soups.remove(soups.size() - 1);
      soup.whenDone.accept(stabilizer.settle(soup.pattern));
    }
  }

  /**
   * Counts the rows since the last check toward the Vector API, unless they ran on it. Returns
   * whether it is time to turn to it.
   */
  private boolean countPlainRows() {
    long work = (long) rowsSinceCheck * NANOS_PER_ROW;
    rowsSinceCheck = 0;
    return windows instanceof LaneWindows && VectorApi.isEarnedAfter(rule, work);
  }

  private Optional<WindowBatch> vectorWindows() {
    return WindowBatch.Vectors.FACTORY.map(factory -> factory.create(rule));
  }

  private boolean tryToFinish(Soup soup, SoupBoard board) {
    long age = board.age();
    if (age == lastAge
        || !board.hasRoom()
        || soup.failedProofs == MAX_FAILED_PROOFS
        || (age % GENERATIONS_PER_COUNT == 0 && board.cellCount() > stabilizer.closeToMaxCells())) {
      soup.whenDone.accept(stabilizer.settle(board.toCellList(), age));
      return true;
    }
    return soup.schedule.isDue(board) && tryToProve(soup, board);
  }

  private boolean tryToProve(Soup soup, SoupBoard board) {
    Optional<SettledPattern> settled = stabilizer.prove(board.toCellList(), board.age());
    if (settled.isEmpty()) {
      soup.failedProofs++;
      return false;
    }
    soup.whenDone.accept(settled);
    return true;
  }

  @Override
  public void close() {
    // The last rows count too, so that many short runs also earn the Vector API.
    countPlainRows();
    memory.close();
  }
}
