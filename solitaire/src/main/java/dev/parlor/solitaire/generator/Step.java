package dev.parlor.solitaire.generator;

import dev.parlor.solitaire.EnglishBits;
import dev.parlor.solitaire.EnglishBits.CodedJump;
import dev.parlor.solitaire.generator.Flips.Flip;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * A way from one level to another, as flips of words sorted by the center's flag before and after.
 *
 * @param pegCount gives the new level's number of pegs from the old one's
 */
record Step(
    IntUnaryOperator pegCount, Flips staysEmpty, Flips fills, Flips empties, Flips staysFull) {
  private static final int HOLE_COUNT = Integer.SIZE + 1;

  static final Step FORWARD = of(
      pegs -> pegs - 1,
      jumps(jump -> !jump.isThroughCenter(), CodedJump::before),
      jumps(Step::fillsCenter, CodedJump::before),
      jumps(Step::emptiesCenter, CodedJump::before));

  static final Step BACKWARD = of(
      pegs -> pegs + 1,
      jumps(jump -> !jump.isThroughCenter(), CodedJump::after),
      jumps(Step::emptiesCenter, CodedJump::after),
      jumps(Step::fillsCenter, CodedJump::after));

  static final Step STAY = of(
      pegs -> pegs,
      new Flips(List.of(new Flip(0, 0, 0))),
      new Flips(List.of()),
      new Flips(List.of()));

  static final Step COMPLEMENT = STAY.thenComplement();

  private static Step of(IntUnaryOperator pegCount, Flips outer, Flips fills, Flips empties) {
    return new Step(pegCount, outer, fills, empties, outer);
  }

  private static boolean fillsCenter(CodedJump jump) {
    return jump.jump().to().equals(EnglishBits.CENTER);
  }

  private static boolean emptiesCenter(CodedJump jump) {
    return jump.isThroughCenter() && !fillsCenter(jump);
  }

  private static Flips jumps(Predicate<CodedJump> chosen, ToIntFunction<CodedJump> expected) {
    return new Flips(EnglishBits.jumps().stream()
        .filter(chosen)
        .map(jump -> new Flip(jump.mask(), expected.applyAsInt(jump), jump.mask()))
        .toList());
  }

  /** Returns the step that leads to the complements of this one's boards. */
  Step thenComplement() {
    return new Step(
        pegCount.andThen(pegs -> HOLE_COUNT - pegs),
        fills.thenComplement(),
        staysEmpty.thenComplement(),
        staysFull.thenComplement(),
        empties.thenComplement());
  }

  /** Returns the flips that take a board with one center flag to one with another. */
  Flips between(boolean oldCenter, boolean newCenter) {
    if (oldCenter) {
      return newCenter ? staysFull : empties;
    }
    return newCenter ? fills : staysEmpty;
  }
}
