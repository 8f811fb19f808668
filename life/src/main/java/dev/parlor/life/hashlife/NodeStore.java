package dev.parlor.life.hashlife;

import dev.parlor.core.internal.Limits;
import java.util.Arrays;

/**
 * All nodes, within a memory budget. The tables double while they can. After that they are
 * collected: what the pinned nodes reach stays, and so do its futures if there is room for them.
 */
final class NodeStore {
  private static final String WORK = "HashLife";

  /** More nodes than are ever made between two calls of {@link #makeRoom}. */
  private static final int HEADROOM = 256;

  /** Deeper than any recursion: the levels of a root, times the nodes that one level pins. */
  private static final int MAX_PINS = 72 * 32;

  final Branches branches = new Branches();
  final Leaves leaves = new Leaves();
  private final int[] pins = new int[MAX_PINS];
  private long budget;
  private int pinCount;
  private int[] suspendedPins = new int[0];
  private long collections;
  private long collectedRecords;

  NodeStore(long budget) {
    this.budget = budget;
    Limits.checkMemory(WORK, branches.bytes() + leaves.bytes(), budget);
  }

  void raiseBudgetTo(long bytes) {
    budget = bytes;
  }

  /** Keeps a node from being collected, until {@link #unpinTo}. */
  int pin(int node) {
    pins[pinCount++] = node;
    return node;
  }

  int pinCount() {
    return pinCount;
  }

  void unpinTo(int count) {
    pinCount = count;
  }

  /**
   * Keeps what is pinned now until the next call, so that interrupted work can be taken up again.
   */
  void suspend() {
    suspendedPins = Arrays.copyOf(pins, pinCount);
    pinCount = 0;
  }

  long collections() {
    return collections;
  }

  /** Returns how many records collections have looked at, as a measure of their work. */
  long collectedRecords() {
    return collectedRecords;
  }

  /** Makes room for a few more nodes. Any that no pinned node reaches may be collected. */
  void makeRoom() {
    if (isShort() && !tryToGrow()) {
      collect();
    }
  }

  /** Makes room for a few more nodes, without collecting any. */
  void makeRoomByGrowing() {
    if (isShort() && !tryToGrow()) {
      throw Limits.overBudget(WORK, budget);
    }
  }

  /** Frees every node. Nothing may be pinned. */
  void clear() {
    suspend();
    collect();
  }

  private boolean isShort() {
    return branches.free() < HEADROOM || leaves.free() < HEADROOM;
  }

  private boolean tryToGrow() {
    return tryToGrow(branches) && tryToGrow(leaves);
  }

  private boolean tryToGrow(InternTable table) {
    if (table.free() < HEADROOM && table.canGrowIn(budget - branches.bytes() - leaves.bytes())) {
      table.grow();
    }
    return table.free() >= HEADROOM;
  }

  private void collect() {
    markFromPins(true);
    if (!wouldFree(2)) {
      markFromPins(false);
    }
    // With less than this to gain, the run would do little but collect.
    if (!wouldFree(8)) {
      throw Limits.overBudget(WORK, budget);
    }
    branches.kept.stream()
        .filter(branch -> !isKept(branches.future(branch)))
        .forEach(branches::forget);
    branches.sweep();
    leaves.sweep();
    makeRoomByGrowing();
    collections++;
    collectedRecords += branches.capacity() + leaves.capacity();
  }

  /** Returns whether a sweep would leave one part in {@code parts} of each table free. */
  private boolean wouldFree(int parts) {
    return wouldFree(branches, parts) && wouldFree(leaves, parts);
  }

  private boolean wouldFree(InternTable table, int parts) {
    return table.capacity() - table.kept.cardinality() > HEADROOM + table.capacity() / parts
        || table.canGrowIn(budget - branches.bytes() - leaves.bytes());
  }

  private void markFromPins(boolean withFutures) {
    branches.kept.clear();
    leaves.kept.clear();
    Arrays.stream(pins, 0, pinCount).forEach(node -> mark(node, withFutures));
    Arrays.stream(suspendedPins).forEach(node -> mark(node, withFutures));
  }

  private void mark(int node, boolean withFutures) {
    if (node < 0) {
      leaves.kept.set(-node);
    } else if (!isKept(node)) {
      branches.kept.set(node);
      for (int quadrant = Branches.NW; quadrant <= Branches.SE; quadrant++) {
        mark(branches.quadrant(node, quadrant), withFutures);
      }
      if (withFutures) {
        mark(branches.future(node), true);
      }
    }
  }

  private boolean isKept(int node) {
    return node == 0 || (node < 0 ? leaves.kept.get(-node) : branches.kept.get(node));
  }
}
