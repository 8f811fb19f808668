package dev.parlor.dots.graph;

import static dev.parlor.dots.graph.Links.GROUND;

import dev.parlor.core.internal.SplitMix64;
import dev.parlor.dots.board.Grid;
import java.util.Arrays;

/**
 * A 96-bit name for a graph that ignores where on the board its parts lie.
 *
 * <p>Each joint is given a colour that sums up its surroundings, further and further out, until no
 * two joints share one; where that stalls, one of the look-alikes is singled out. The key then
 * hashes, for each joint, its colour and the length and far colour of each of its chains. As the
 * colours are distinct, that list describes the graph completely: different graphs share a key only
 * by an accident of hashing. The converse can fail, when look-alikes are not truly symmetric, and
 * that costs only a repeated search.
 *
 * <p>An instance is one thread's workspace, and holds the latest key.
 */
public final class GraphKey {
  private static final long[] WEIGHTS = weightsByLength();
  private static final long OWN_WEIGHT = SplitMix64.seedAt(2, 0) | 1;
  private static final long GROUND_COLOUR = SplitMix64.seedAt(2, 1) | 1;
  private static final long SELF_COLOUR = SplitMix64.seedAt(2, 2) | 1;
  private static final long OTHER_COLOUR = SplitMix64.seedAt(2, 3) | 1;
  private static final int FILTER_BITS = 10;

  /** With so few joints, there is only one way to pair up the ends of the chains between them. */
  private static final int MAX_PLAIN_JOINTS = 3;

  private final long[] plain;
  private final long[] even;
  private final long[] odd;

  /** The round in which a colour with these top bits was last seen, to spare most comparisons. */
  private final int[] seen = new int[1 << FILTER_BITS];

  private int round;
  private int lookAlike;
  private long check;
  private int address;

  public GraphKey(Grid grid) {
    even = new long[grid.boxCount() + 1];
    odd = new long[grid.boxCount() + 1];
    plain = new long[grid.boxCount() + 1];
    Arrays.fill(plain, OTHER_COLOUR);
    plain[GROUND] = even[GROUND] = odd[GROUND] = GROUND_COLOUR;
  }

  /** Returns 64 bits of the latest key. */
  public long check() {
    return check;
  }

  /** Returns the other 32 bits, which say where in a table it belongs. */
  public int address() {
    return address;
  }

  public void compute(ChainGraph graph) {
    int count = graph.jointCount();
    long[] colours = even;
    for (int i = 0; i < count; i++) {
      int joint = graph.joints[i];
      plain[joint] = SELF_COLOUR;
      colours[joint] = colour(graph.links, plain, joint);
      plain[joint] = OTHER_COLOUR;
    }
    if (count > MAX_PLAIN_JOINTS) {
      colours = refine(graph);
    }
    long sum = SplitMix64.mix(
        graph.looseChains.hash() + graph.looseLoops.hash() + graph.looseShorts() + OWN_WEIGHT);
    long squares = sum * sum;
    for (int i = 0; i < count; i++) {
      long colour = colours[graph.joints[i]];
      sum += colour;
      squares += colour * colour;
    }
    check = sum;
    address = (int) (squares >>> Integer.SIZE);
  }

  /** Returns colours that were each made from colours that were all distinct. */
  private long[] refine(ChainGraph graph) {
    long[] from = even;
    long[] to = odd;
    for (int previousRepeats = Integer.MAX_VALUE; ; ) {
      int repeats = countRepeats(graph, from);
      if (repeats >= previousRepeats) {
        from[lookAlike] += OWN_WEIGHT;
        repeats--;
      }
      for (int i = 0; i < graph.jointCount(); i++) {
        to[graph.joints[i]] = colour(graph.links, from, graph.joints[i]);
      }
      if (repeats == 0) {
        return to;
      }
      previousRepeats = repeats;
      from = to;
      to = to == even ? odd : even;
    }
  }

  /** Returns how many joints repeat the colour of another, and notes one of them. */
  private int countRepeats(ChainGraph graph, long[] colours) {
    round++;
    int repeats = 0;
    for (int i = 0; i < graph.jointCount(); i++) {
      int joint = graph.joints[i];
      long colour = colours[joint];
      int filter = (int) (colour >>> (Long.SIZE - FILTER_BITS));
      if (seen[filter] == round && isAmongFirst(i, graph.joints, colours, colour)) {
        // The least colour, rather than the first, so that equal graphs choose alike.
        if (repeats++ == 0 || colour < colours[lookAlike]) {
          lookAlike = joint;
        }
      }
      seen[filter] = round;
    }
    return repeats;
  }

  private static boolean isAmongFirst(int count, int[] joints, long[] colours, long colour) {
    for (int i = 0; i < count; i++) {
      if (colours[joints[i]] == colour) {
        return true;
      }
    }
    return false;
  }

  private static long colour(int[] links, long[] colours, int joint) {
    int slot = Links.slot(joint, 0);
    return SplitMix64.mix(colours[joint] * OWN_WEIGHT
        + term(links[slot], colours)
        + term(links[slot + 1], colours)
        + term(links[slot + 2], colours)
        + term(links[slot + 3], colours));
  }

  private static long term(int link, long[] colours) {
    return colours[Links.farVertex(link)] * WEIGHTS[Links.length(link) + 1];
  }

  /** Returns an odd number for each length plus one, and 0 for a side that is drawn. */
  private static long[] weightsByLength() {
    long[] weights = new long[Grid.MAX_BOXES + 2];
    for (int i = 1; i < weights.length; i++) {
      weights[i] = SplitMix64.seedAt(1, i) | 1;
    }
    return weights;
  }
}
