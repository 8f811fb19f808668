package dev.parlor.solitaire.table;

import static dev.parlor.solitaire.table.Packing.END_BITS;
import static dev.parlor.solitaire.table.Packing.END_MASK;
import static dev.parlor.solitaire.table.Packing.SPOT_COUNT;

import dev.parlor.solitaire.rules.JumpBits;

/** One jump, played on all 512 boards of a line at once. */
final class LineJump {
  private final int touchedInner;
  private final int neededInner;
  private final int touchedEnds;

  /** The spots whose end rows allow the jump, for each kind of line. */
  private final long[][] allowedSpots;

  // The jump fixes the bits that it flips, so it moves every allowed spot by the same distance:
  // to another long of the line, and along that long.
  private final int longStep;
  private final int shift;

  LineJump(JumpBits jump) {
    long touched = Packing.pack(jump.touched());
    long needed = Packing.pack(jump.needed());
    this.touchedInner = (int) (touched >>> END_BITS);
    this.neededInner = (int) (needed >>> END_BITS);
    int ends = (int) touched & END_MASK;
    int neededEnds = (int) needed & END_MASK;
    this.touchedEnds = ends;
    this.allowedSpots = Packing.spotsWhere(pegs -> (pegs & ends) == neededEnds);
    int spotBefore = neededEnds % SPOT_COUNT;
    int spotAfter = (ends ^ neededEnds) % SPOT_COUNT;
    this.longStep = spotAfter / Long.SIZE - spotBefore / Long.SIZE;
    this.shift = spotAfter % Long.SIZE - spotBefore % Long.SIZE;
  }

  boolean touchesEnds() {
    return touchedEnds != 0;
  }

  boolean touchesInner() {
    return touchedInner != 0;
  }

  /** Returns whether the inner holes in {@code known} are as the jump needs them. */
  boolean suits(int inner, int known) {
    return ((inner ^ neededInner) & touchedInner & known) == 0;
  }

  boolean staysInItsLong() {
    return longStep == 0;
  }

  /** For a jump among the inner holes: a spot wins if it wins in the line jumped to. */
  void addInner(Line wins, long[] bits, int inner) {
    wins.add(bits, Packing.lineStart(inner ^ touchedInner));
  }

  /** For a jump into or out of an end row: an allowed spot wins if the one jumped to does. */
  void addCrossing(Line wins, long[] bits, int inner, int kind) {
    int after = Packing.lineStart(inner ^ touchedInner);
    wins.addShifted(bits, after + longStep, shift, allowedSpots[kind]);
  }

  /** Likewise for a jump along an end row that {@link #staysInItsLong}. */
  void addAlongEnd(Line wins, int kind) {
    wins.addOwnShifted(shift, allowedSpots[kind]);
  }
}
