package dev.parlor.dots.graph;

import static dev.parlor.dots.graph.Links.GROUND;
import static dev.parlor.dots.graph.Links.LONG;
import static dev.parlor.dots.graph.Links.farSlot;
import static dev.parlor.dots.graph.Links.length;
import static dev.parlor.dots.graph.Links.vertexOf;

import dev.parlor.dots.board.Captures;
import dev.parlor.dots.board.Grid;

/**
 * A position with no box to take, reduced to what decides its value. Moves are made and unmade in
 * place.
 *
 * <p>A joint is a box with three or four free sides. Every other unclaimed box has two, and so lies
 * in a chain that runs between joints and the ground, or in a loop. A move opens one chain and
 * includes the opponent's taking of it; a safe line is a chain of no boxes. A joint that is left
 * with two chains melts into one longer chain.
 *
 * <p>Chains and loops that touch no joint are loose, and only their lengths are kept. Two loose
 * chains of one box, or two of two, cancel: whoever is given one can give the other back.
 *
 * <p>A move is the slot at one end of a chain, or one of the constants below. Those are numbers
 * that the ground's slots would have.
 */
public final class ChainGraph {
  public static final int LOOSE_LOOP = 0;
  public static final int LOOSE_ONE = 1;
  public static final int LOOSE_TWO = 2;
  public static final int LOOSE_LONG = 3;

  /** The most that one move writes to the trail, in ints. */
  private static final int TRAIL_PER_MOVE = 20;

  /** A move's trail opens with the counts of joints, boxes and short chains. */
  private static final int COUNTS_PER_MOVE = 3;

  // Marks on the trail, where a slot would stand.
  private static final int LOOP_ADDED = -1;
  private static final int CHAIN_ADDED = -2;
  private static final int LOOP_REMOVED = -3;
  private static final int CHAIN_REMOVED = -4;

  final int[] links;

  /** The joints, then those that have melted, so that restoring the count restores the set. */
  final int[] joints;

  final Lengths looseChains;
  final Lengths looseLoops;

  private final int[] jointIndex;

  private final int[] trail;
  private int trailSize;
  private int jointCount;
  private int boxCount;

  /** Bit n is set if an odd number of loose chains have n boxes, for n of 1 and 2. */
  private int looseShorts;

  ChainGraph(Grid grid) {
    int vertices = grid.boxCount() + 1;
    links = new int[vertices * Grid.SIDES];
    joints = new int[vertices];
    jointIndex = new int[vertices];
    looseChains = new Lengths(vertices / LONG + 1, CHAIN_ADDED);
    looseLoops = new Lengths(vertices / LONG + 1, LOOP_ADDED);
    trail = new int[grid.lineCount() * TRAIL_PER_MOVE];
  }

  /** Returns the boxes still in play. The value lies within that many of 0, and has its parity. */
  public int boxCount() {
    return boxCount;
  }

  public int jointCount() {
    return jointCount;
  }

  /** Returns one of the joints. Their order changes with every move. */
  public int joint(int index) {
    return joints[index];
  }

  public int degree(int joint) {
    int slot = Links.slot(joint, 0);
    return Links.count(links[slot])
        + Links.count(links[slot + 1])
        + Links.count(links[slot + 2])
        + Links.count(links[slot + 3]);
  }

  public int link(int slot) {
    return links[slot];
  }

  public static boolean isLoose(int move) {
    return vertexOf(move) == GROUND;
  }

  boolean isJoint(int vertex) {
    return jointIndex[vertex] < jointCount && joints[jointIndex[vertex]] == vertex;
  }

  int looseShorts() {
    return looseShorts;
  }

  /** Returns how many boxes a move gives away. */
  public int gift(int move) {
    if (isLoose(move)) {
      return switch (move) {
        case LOOSE_LOOP -> looseLoops.shortest();
        case LOOSE_LONG -> looseChains.shortest();
        default -> move;
      };
    }
    int link = links[move];
    int joint = vertexOf(move);
    if (Links.farVertex(link) != joint || degree(joint) == Grid.SIDES) {
      return length(link);
    }
    // A loop on a stem: its joint falls too, and then the stem.
    return length(link) + 1 + length(sumOfLinks(joint) - link - links[farSlot(link)]);
  }

  /** Returns how many boxes of a move's gift the taker can hand back to keep control, or 0. */
  public static int handout(int move, int gift) {
    if (gift < LONG) {
      return 0;
    }
    return move == LOOSE_LOOP ? Captures.LOOP_HANDOUT : Captures.CHAIN_HANDOUT;
  }

  /** Plays a move, and returns the mark by which {@link #undo} takes it back. */
  public int play(int move) {
    int mark = trailSize;
    remember(jointCount, boxCount);
    trail[trailSize++] = looseShorts;
    if (isLoose(move)) {
      openLoose(move);
    } else {
      openChain(move);
    }
    return mark;
  }

  /** Takes back the latest move, given its mark. */
  public void undo(int mark) {
    int firstChange = mark + COUNTS_PER_MOVE;
    while (trailSize > firstChange) {
      int old = trail[--trailSize];
      int slot = trail[--trailSize];
      switch (slot) {
        case LOOP_ADDED -> looseLoops.remove(old);
        case CHAIN_ADDED -> looseChains.remove(old);
        case LOOP_REMOVED -> looseLoops.add(old);
        case CHAIN_REMOVED -> looseChains.add(old);
        default -> links[slot] = old;
      }
    }
    jointCount = trail[mark];
    boxCount = trail[mark + 1];
    looseShorts = trail[mark + 2];
    trailSize = mark;
  }

  private void openLoose(int move) {
    int gift = gift(move);
    boxCount -= gift;
    if (move == LOOSE_LOOP) {
      looseLoops.remove(gift);
      remember(LOOP_REMOVED, gift);
    } else if (move == LOOSE_LONG) {
      looseChains.remove(gift);
      remember(CHAIN_REMOVED, gift);
    } else {
      looseShorts ^= 1 << gift;
    }
  }

  private void openChain(int slot) {
    int joint = vertexOf(slot);
    int other = cut(slot);
    if (other == joint && degree(joint) == 1) {
      int stem = sumOfLinks(joint);
      removeJoint(joint);
      boxCount -= 1 + length(stem);
      relink(farSlot(stem), Links.NONE);
      other = Links.farVertex(stem);
    } else {
      meltIfThin(joint);
    }
    if (other != GROUND && other != joint) {
      meltIfThin(other);
    }
  }

  /** Removes a chain with its boxes, and returns the vertex at its far end. */
  private int cut(int slot) {
    int link = links[slot];
    boxCount -= length(link);
    relink(slot, Links.NONE);
    relink(farSlot(link), Links.NONE);
    return Links.farVertex(link);
  }

  private void meltIfThin(int joint) {
    if (degree(joint) > 2) {
      return;
    }
    removeJoint(joint);
    // Two links are left and the other sides hold 0, so these find them without a branch.
    int slot = Links.slot(joint, 0);
    int first = Math.max(
        Math.max(links[slot], links[slot + 1]), Math.max(links[slot + 2], links[slot + 3]));
    int second = sumOfLinks(joint) - first;
    int length = length(first) + 1 + length(second);
    if (Links.farVertex(first) == joint) {
      looseLoops.add(length(first) + 1);
      remember(LOOP_ADDED, length(first) + 1);
    } else if (farSlot(first) != GROUND || farSlot(second) != GROUND) {
      relink(farSlot(first), Links.link(farSlot(first), farSlot(second), length));
      relink(farSlot(second), Links.link(farSlot(second), farSlot(first), length));
    } else if (length >= LONG) {
      looseChains.add(length);
      remember(CHAIN_ADDED, length);
    } else {
      toggleShort(length);
    }
  }

  private void toggleShort(int length) {
    boxCount -= (looseShorts >> length & 1) * 2 * length;
    looseShorts ^= 1 << length;
  }

  private void removeJoint(int joint) {
    int index = jointIndex[joint];
    int last = joints[--jointCount];
    joints[index] = last;
    jointIndex[last] = index;
    joints[jointCount] = joint;
    jointIndex[joint] = jointCount;
  }

  /** The ground's slot takes writes like any other, and is never read. */
  private void relink(int slot, int link) {
    remember(slot, links[slot]);
    links[slot] = link;
  }

  private void remember(int what, int value) {
    trail[trailSize++] = what;
    trail[trailSize++] = value;
  }

  private int sumOfLinks(int joint) {
    int slot = Links.slot(joint, 0);
    return links[slot] + links[slot + 1] + links[slot + 2] + links[slot + 3];
  }

  void addJoint(int joint) {
    jointIndex[joint] = jointCount;
    joints[jointCount++] = joint;
  }

  void addBoxes(int count) {
    boxCount += count;
  }

  void addLoose(int length, boolean isLoop) {
    if (length < LONG) {
      toggleShort(length);
    } else {
      (isLoop ? looseLoops : looseChains).add(length);
    }
  }
}
