package dev.parlor.solitaire.search;

import com.google.common.collect.Lists;
import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.rules.Board;
import dev.parlor.solitaire.rules.JumpBits;
import dev.parlor.solitaire.rules.Layout;
import dev.parlor.solitaire.rules.Symmetries;
import dev.parlor.solitaire.support.Bits;
import dev.parlor.solitaire.support.LinearMap;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * The boards that one search moves among: their jumps, the finishes that are within reach, and the
 * symmetries that keep those finishes. Symmetric boards fare alike, so searches keep only the least
 * of them, the <i>canonical</i> one.
 */
final class Space {
  /** Up to 64 jumps, as maps from pegs to the jumps that have one in each of their three holes. */
  private record JumpGroup(LinearMap from, LinearMap over, LinearMap to) {
    static JumpGroup of(List<JumpBits> jumps) {
      return new JumpGroup(
          map(jumps, JumpBits::from), map(jumps, JumpBits::over), map(jumps, JumpBits::to));
    }

    private static LinearMap map(List<JumpBits> jumps, ToLongFunction<JumpBits> role) {
      return LinearMap.of(
          Layout.MAX_HOLES,
          hole -> IntStream.range(0, jumps.size())
              .filter(jump -> role.applyAsLong(jumps.get(jump)) == 1L << hole)
              .mapToLong(jump -> 1L << jump)
              .sum());
    }

    long legal(long pegs) {
      return from.apply(pegs) & over.apply(pegs) & ~to.apply(pegs);
    }
  }

  private final Layout layout;
  private final long start;
  private final long finishes;
  private final long[] touched;
  private final JumpGroup[] groups;

  /** Every symmetry but the identity. */
  private final LinearMap[] symmetries;

  Space(Board start) {
    this.layout = start.layout();
    this.start = start.pegs();
    this.finishes = finishesInClassOf(start);
    this.touched = layout.jumps().stream().mapToLong(JumpBits::touched).toArray();
    this.groups = Lists.partition(layout.jumps(), Long.SIZE).stream()
        .map(JumpGroup::of)
        .toArray(JumpGroup[]::new);
    this.symmetries = Symmetries.keeping(finishes, layout).stream()
        .filter(turn -> Bits.each(layout.allHoles()).anyMatch(hole -> turn.apply(hole) != hole))
        .toArray(LinearMap[]::new);
  }

  /** Returns the holes of a board's goal where its position class allows a last peg. */
  static long finishesInClassOf(Board board) {
    LinearMap classes = board.layout().positionClasses();
    long own = classes.apply(board.pegs());
    return Bits.each(board.goal()).filter(hole -> classes.apply(hole) == own).sum();
  }

  Layout layout() {
    return layout;
  }

  long start() {
    return start;
  }

  long finishes() {
    return finishes;
  }

  boolean isSolved(long pegs) {
    return Long.bitCount(pegs) == 1 && (pegs & finishes) != 0;
  }

  /** Appends the numbers of the legal jumps to a list, and returns its new length. */
  int findJumps(long pegs, int[] list, int length) {
    int end = length;
    for (int group = 0; group < groups.length; group++) {
      for (long legal = groups[group].legal(pegs); legal != 0; legal &= legal - 1) {
        list[end++] = group * Long.SIZE + Long.numberOfTrailingZeros(legal);
      }
    }
    return end;
  }

  long play(long pegs, int jump) {
    return pegs ^ touched[jump];
  }

  long canonical(long pegs) {
    long least = pegs;
    for (LinearMap symmetry : symmetries) {
      least = Math.min(least, symmetry.apply(pegs));
    }
    return least;
  }

  /** Returns where some holes go under a symmetry that takes {@code pegs} to {@code image}. */
  long carry(long holes, long pegs, long image) {
    if (pegs == image) {
      return holes;
    }
    for (LinearMap symmetry : symmetries) {
      if (symmetry.apply(pegs) == image) {
        return symmetry.apply(holes);
      }
    }
    throw new AssertionError("no symmetry takes " + pegs + " to " + image);
  }

  /** Returns the jumps from the start that match a line of play from one of its images. */
  List<Jump> fromStart(long image, List<JumpBits> line) {
    return line.stream()
        .map(jump -> new Jump(
            layout.holeOf(carry(jump.from(), image, start)),
            layout.holeOf(carry(jump.to(), image, start))))
        .toList();
  }
}
