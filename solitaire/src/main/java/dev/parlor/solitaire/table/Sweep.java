package dev.parlor.solitaire.table;

import static dev.parlor.solitaire.table.Packing.LINE_KINDS;
import static dev.parlor.solitaire.table.Packing.MIDDLE_BITS;
import static dev.parlor.solitaire.table.Packing.MIDDLE_COUNT;
import static dev.parlor.solitaire.table.Packing.RING_BITS;
import static dev.parlor.solitaire.table.Packing.RING_COUNT;

import dev.parlor.solitaire.rules.Layout;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds every winnable board of a position class in one pass, 512 boards at a time.
 *
 * <p>A line is settled after every line that its jumps lead to. Lines go in <i>layers</i>, by their
 * number of inner pegs, and nearly every jump that touches an inner hole leads to a lower layer.
 * The exceptions come out of an end row, and trade a peg of the ring for one in the middle. They
 * lead to a lesser ring of the same layer, so a layer goes by ascending rings, which is also its
 * order in memory.
 *
 * <p>The eight jumps along an end row stay within their line. A row of three has room for only one
 * jump, and the rows do not meet, so trying each once, last, finds every combination of them.
 */
final class Sweep {
  static final int LAYER_COUNT = RING_BITS + MIDDLE_BITS + 1;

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

  /** Settles the lines with so many inner pegs. Those with fewer must be settled already. */
  void settleLayer(int innerPegs) {
    for (int ring = 0; ring < RING_COUNT; ring++) {
      int middlePegs = innerPegs - Integer.bitCount(ring);
      if (middlePegs >= 0 && middlePegs <= MIDDLE_BITS) {
        settleRun(ring, MIDDLES_BY_PEG_COUNT[middlePegs]);
      }
    }
  }

  private void settleRun(int ring, int[] middles) {
    int ringPegs = ring << MIDDLE_BITS;
    int missingClass = positionClass ^ Packing.innerClass(ringPegs);
    for (int middle : middles) {
      int kind = missingClass ^ MIDDLE_CLASSES[middle];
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
