package dev.parlor.solitaire.table;

import static dev.parlor.solitaire.table.Packing.LINE_KINDS;
import static dev.parlor.solitaire.table.Packing.MIDDLE_BITS;
import static dev.parlor.solitaire.table.Packing.MIDDLE_COUNT;
import static dev.parlor.solitaire.table.Packing.RING_BITS;
import static dev.parlor.solitaire.table.Packing.RING_COUNT;

import dev.parlor.core.internal.Controls;
import dev.parlor.core.internal.Workers;
import dev.parlor.solitaire.rules.Layout;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds every winnable board of a position class in one pass, 512 boards at a time.
 *
 * <p>Give a peg in the ring a weight of 3, one in the middle 2 and one in an end row none. Every
 * jump that touches an inner hole then makes the board lighter: the closest cases are 2 + 2 to 3,
 * and 0 + 3 to 2. So if lines are settled from the lightest up, all those jumps lead to lines that
 * are already settled, and lines of one weight can be settled side by side.
 *
 * <p>The eight jumps along an end row stay within their line. A row of three has room for only one
 * jump, and the rows do not meet, so trying each once, last, finds every combination of them.
 */
final class Sweep {
  private static final int RING_WEIGHT = 3;
  private static final int MIDDLE_WEIGHT = 2;

  static final int WEIGHT_COUNT = RING_WEIGHT * RING_BITS + MIDDLE_WEIGHT * MIDDLE_BITS + 1;

  private static final int RINGS_PER_TASK = 128;

  private static final List<LineJump> JUMPS =
      Layout.ENGLISH.jumps().stream().map(LineJump::new).toList();
  private static final JumpGroup INNER = new JumpGroup(jump -> !jump.touchesEnds());
  private static final JumpGroup CROSSING =
      new JumpGroup(jump -> jump.touchesEnds() && jump.touchesInner());
  private static final LineJump[] ALONG_ENDS =
      jumpsWhere(jump -> !jump.touchesInner() && jump.staysInItsLong());

  private static final int[] MIDDLE_CLASSES =
      IntStream.range(0, MIDDLE_COUNT).map(Packing::innerClass).toArray();
  private static final int[][] MIDDLES_BY_PEG_COUNT = IntStream.rangeClosed(0, MIDDLE_BITS)
      .mapToObj(pegs -> IntStream.range(0, MIDDLE_COUNT)
          .filter(middle -> Integer.bitCount(middle) == pegs)
          .toArray())
      .toArray(int[][]::new);

  /** Up to 64 jumps, tabled by the rings and the middles that allow them. */
  private static final class JumpGroup {
    private final LineJump[] jumps;
    private final long[] byRing;
    private final long[] byMiddle;

    JumpGroup(Predicate<LineJump> member) {
      this.jumps = jumpsWhere(member);
      this.byRing = tabulate(RING_COUNT, MIDDLE_BITS);
      this.byMiddle = tabulate(MIDDLE_COUNT, 0);
    }

    private long[] tabulate(int patternCount, int shift) {
      long[] table = new long[patternCount];
      for (int pattern = 0; pattern < patternCount; pattern++) {
        for (int number = 0; number < jumps.length; number++) {
          if (jumps[number].suits(pattern << shift, (patternCount - 1) << shift)) {
            table[pattern] |= 1L << number;
          }
        }
      }
      return table;
    }

    /** Returns a bit for each jump that some inner pegs allow. */
    long allowedBy(int inner) {
      return byRing[inner >>> MIDDLE_BITS] & byMiddle[inner & (MIDDLE_COUNT - 1)];
    }

    LineJump first(long chosen) {
      return jumps[Long.numberOfTrailingZeros(chosen)];
    }
  }

  private final long[] bits;
  private final int positionClass;

  /** {@code bits} has the solved boards set, and is filled in place. */
  Sweep(long[] bits, int positionClass) {
    this.bits = bits;
    this.positionClass = positionClass;
  }

  private static LineJump[] jumpsWhere(Predicate<LineJump> test) {
    return JUMPS.stream().filter(test).toArray(LineJump[]::new);
  }

  /** Settles the lines of one weight. All lighter ones must be settled already. */
  void settleWeight(int weight, Controls controls) {
    Workers.forEachIndex(controls, 0, RING_COUNT / RINGS_PER_TASK, task -> {
      int first = (int) task * RINGS_PER_TASK;
      for (int ring = first; ring < first + RINGS_PER_TASK; ring++) {
        int rest = weight - RING_WEIGHT * Integer.bitCount(ring);
        if (rest >= 0 && rest % MIDDLE_WEIGHT == 0 && rest / MIDDLE_WEIGHT <= MIDDLE_BITS) {
          settleRun(ring, MIDDLES_BY_PEG_COUNT[rest / MIDDLE_WEIGHT]);
        }
      }
    });
  }

  private void settleRun(int ring, int[] middles) {
    int ringPegs = ring << MIDDLE_BITS;
    int owedByTheRest = positionClass ^ Packing.innerClass(ringPegs);
    for (int middle : middles) {
      int kind = owedByTheRest ^ MIDDLE_CLASSES[middle];
      // Otherwise no end rows would put these inner pegs in the class, and they have no line.
      if (kind < LINE_KINDS) {
        settleLine(ringPegs | middle, kind);
      }
    }
  }

  private void settleLine(int inner, int kind) {
    int start = Packing.lineStart(inner);
    Line wins = new Line();
    wins.add(bits, start);
    for (long rest = INNER.allowedBy(inner); rest != 0; rest &= rest - 1) {
      INNER.first(rest).addInner(wins, bits, inner);
    }
    for (long rest = CROSSING.allowedBy(inner); rest != 0; rest &= rest - 1) {
      CROSSING.first(rest).addCrossing(wins, bits, inner, kind);
    }
    if (!wins.isEmpty()) {
      for (LineJump jump : ALONG_ENDS) {
        jump.addAlongEnd(wins, kind);
      }
      wins.addRightRowJumps();
      wins.store(bits, start);
    }
  }
}
