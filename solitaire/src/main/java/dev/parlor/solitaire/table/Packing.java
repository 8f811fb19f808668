package dev.parlor.solitaire.table;

import com.google.common.base.Splitter;
import dev.parlor.solitaire.Hole;
import dev.parlor.solitaire.rules.Layout;
import dev.parlor.solitaire.support.LinearMap;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Where each English board of one position class lies among 2^29 bits.
 *
 * <p>A <i>packed</i> board has its holes in this order, lowest bit first:
 *
 * <ul>
 *   <li>the 12 holes of the four <i>end</i> rows. Nine are the board's <i>spot</i> within a line of
 *       512 bits, and the class implies the other three;
 *   <li>the 9 holes of the <i>middle</i> square, of which the class implies the first;
 *   <li>the 12 holes of the <i>ring</i> between them.
 * </ul>
 *
 * <p>The last two groups, the <i>inner</i> holes, choose the line. Lines with one ring lie
 * together, ordered by the number of pegs in the middle, as the sweep visits them in such runs.
 */
final class Packing {
  static final int SPOT_BITS = 9;
  static final int SPOT_COUNT = 1 << SPOT_BITS;
  static final int END_BITS = 12;
  static final int END_MASK = (1 << END_BITS) - 1;
  static final int MIDDLE_BITS = 9;
  static final int MIDDLE_COUNT = 1 << MIDDLE_BITS;
  static final int RING_BITS = 12;
  static final int RING_COUNT = 1 << RING_BITS;
  static final int LONGS_PER_LINE = SPOT_COUNT / Long.SIZE;
  static final int LINES_PER_RING = MIDDLE_COUNT / 2;

  /**
   * Spare longs at both ends, as a shifted read overhangs its line by up to four. Six and the
   * array's header also make 64 bytes, which puts each line within one of the cache's.
   */
  private static final int MARGIN = 6;

  static final int LONG_COUNT = RING_COUNT * LINES_PER_RING * LONGS_PER_LINE + 2 * MARGIN;

  /** The class of the inner holes decides which of eight sets of end rows a line's spots mean. */
  static final int LINE_KINDS = 1 << (END_BITS - SPOT_BITS);

  private static final List<Hole> ORDER = Splitter.on(' ')
      .splitToStream("e1 a4 a5 c7 d7 e7 g3 g4 g5 c1 d1 a3 "
          + "c3 d3 e3 c4 d4 e4 c5 d5 e5 "
          + "c2 d2 e2 b3 b4 b5 f3 f4 f5 c6 d6 e6")
      .map(Hole::parse)
      .toList();

  private static final LinearMap PACK = LinearMap.of(
      ORDER.size(), index -> 1L << ORDER.indexOf(Layout.ENGLISH.holes().get(index)));

  private static final long IMPLIED_HOLES = 0b1111L << SPOT_BITS;

  private static final LinearMap CLASSES = LinearMap.remainders(
      ORDER.size(),
      Layout.ENGLISH.jumps().stream().mapToLong(jump -> pack(jump.touched())).toArray(),
      IMPLIED_HOLES);

  static final int CLASS_COUNT = 1 << Long.bitCount(IMPLIED_HOLES);

  private static final int[] LINE_OF_MIDDLE = rankMiddles();

  private Packing() {}

  private static int[] rankMiddles() {
    int[] ranks = new int[MIDDLE_COUNT];
    // Half the middles suit a given ring and class, and either half gets the same lines.
    int[] next = new int[2];
    IntStream.range(0, MIDDLE_COUNT)
        .boxed()
        .sorted(Comparator.comparingInt(Integer::bitCount))
        .forEachOrdered(middle -> ranks[middle] = next[innerClass(middle) / LINE_KINDS]++);
    return ranks;
  }

  static long pack(long pegs) {
    return PACK.apply(pegs);
  }

  /** Returns the position class of a packed board: the implied holes that alone would be in it. */
  static int classOf(long packed) {
    return (int) (CLASSES.apply(packed) >>> SPOT_BITS);
  }

  static int innerClass(int inner) {
    return classOf((long) inner << END_BITS);
  }

  /** Returns the pegs of the end rows at a spot in a line of some kind. */
  static int endsAt(int kind, int spot) {
    return spot | (classOf(spot) ^ kind) << SPOT_BITS;
  }

  /** Returns the index of the first long in the line of some inner pegs. */
  static int lineStart(int inner) {
    int line =
        (inner >>> MIDDLE_BITS) * LINES_PER_RING + LINE_OF_MIDDLE[inner & (MIDDLE_COUNT - 1)];
    return MARGIN + line * LONGS_PER_LINE;
  }

  /** Returns the index of the long that holds a packed board, as bit {@code packed % 64}. */
  static int longIndex(long packed) {
    return lineStart((int) (packed >>> END_BITS)) + ((int) packed & (SPOT_COUNT - 1)) / Long.SIZE;
  }

  /** Returns, for each kind of line, the mask of the spots whose end rows pass a test. */
  static long[][] spotsWhere(IntPredicate endsTest) {
    long[][] masks = new long[LINE_KINDS][LONGS_PER_LINE];
    for (int kind = 0; kind < LINE_KINDS; kind++) {
      for (int spot = 0; spot < SPOT_COUNT; spot++) {
        if (endsTest.test(endsAt(kind, spot))) {
          masks[kind][spot / Long.SIZE] |= 1L << spot;
        }
      }
    }
    return masks;
  }
}
