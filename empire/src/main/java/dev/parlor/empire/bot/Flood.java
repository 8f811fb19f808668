package dev.parlor.empire.bot;

import dev.parlor.empire.model.Squares;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * A breadth-first search that is used again and again without clearing its arrays. It reaches the
 * squares that border its ground as well, such as a city or a beach, but goes no further from them.
 * For each square it knows every first step that starts a shortest way there.
 */
final class Flood {
  /** A penalty or distance that rules a square out. */
  static final int NEVER = 1 << 20;

  private static final int EVERY_WAY = (1 << Squares.AROUND) - 1;

  private final byte[] ground;
  private final int[] queue;
  /** Each reached square's distance, plus {@link #base}. Smaller marks are of earlier searches. */
  private final int[] marks;

  private final byte[] firstSteps;
  private int base;
  private int head;
  private int tail;
  private int passable;
  private int crowdedSteps;
  private IntPredicate occupied = square -> false;
  private int cost;

  Flood(Atlas atlas) {
    ground = atlas.ground;
    queue = new int[ground.length];
    marks = new int[ground.length];
    firstSteps = new byte[ground.length];
  }

  /** Begins a search over some kinds of ground, with no source yet. */
  Flood over(int kinds) {
    base += ground.length;
    if (base > Integer.MAX_VALUE - 2 * ground.length) {
      Arrays.fill(marks, 0);
      base = ground.length;
    }
    head = 0;
    tail = 0;
    passable = kinds;
    crowdedSteps = 0;
    return this;
  }

  /** Treats pieces as obstacles for the first few steps. Farther ones will have moved on. */
  Flood avoiding(IntPredicate pieces, int steps) {
    occupied = pieces;
    crowdedSteps = steps;
    return this;
  }

  Flood from(int source) {
    if (marks[source] < base) {
      marks[source] = base;
      firstSteps[source] = 0;
      queue[tail++] = source;
    }
    return this;
  }

  /** Returns the next square in order of distance, or none if it is beyond a limit. */
  int next(int limit) {
    if (head == tail || distance(queue[head]) > limit) {
      return Squares.NONE;
    }
    int square = queue[head++];
    if (isOpen(square)) {
      spreadFrom(square);
    }
    return square;
  }

  private void spreadFrom(int square) {
    int mark = marks[square] + 1;
    int inherited = firstSteps[square];
    for (int way = 0; way < Squares.AROUND; way++) {
      int next = Squares.neighbor(square, way);
      int steps = inherited == 0 ? 1 << way : inherited;
      if (marks[next] == mark) {
        firstSteps[next] |= (byte) steps;
      } else if (marks[next] < base && ground[next] != 0) {
        marks[next] = mark;
        firstSteps[next] = (byte) steps;
        queue[tail++] = next;
      }
    }
  }

  /** Returns whether the searching piece could stand on a reached square. */
  boolean isOpen(int square) {
    int distance = distance(square);
    return distance == 0
        || ((ground[square] & passable) != 0
            && (distance > crowdedSteps || !occupied.test(square)));
  }

  int distance(int square) {
    return marks[square] - base;
  }

  /** Returns a bit for each direction that starts a shortest way to a reached square. */
  int firstSteps(int square) {
    return firstSteps[square] & EVERY_WAY;
  }

  /** Returns the square where distance plus penalty is least, or none if that is over a limit. */
  int cheapest(int limit, IntUnaryOperator penalty) {
    int best = Squares.NONE;
    cost = limit + 1;
    for (int square = next(cost - 1); square != Squares.NONE; square = next(cost - 1)) {
      int total = distance(square) + penalty.applyAsInt(square);
      if (total < cost) {
        cost = total;
        best = square;
      }
    }
    return best;
  }

  /** Returns the distance plus penalty of the square that {@link #cheapest} found. */
  int cost() {
    return cost;
  }

  /** Finishes the search, and returns each square's distance, or {@link #NEVER} beyond a limit. */
  int[] distances(int limit) {
    int[] distances = new int[ground.length];
    Arrays.fill(distances, NEVER);
    for (int square = next(limit); square != Squares.NONE; square = next(limit)) {
      distances[square] = distance(square);
    }
    return distances;
  }
}
