package dev.parlor.life.kernel;

import dev.parlor.life.Rule;

/**
 * Any rule: adds the neighbours up in binary, and lets the digits choose from the rule's table.
 * Each entry of the table is a word of all ones or all zeros, so there is no branch.
 */
final class TableRule extends WordRule {
  // bornN is what a dead cell with N neighbours becomes, and flipN whether a live one differs.
  final long flip0;
  final long born1, flip1;
  final long born2, flip2;
  final long born3, flip3;
  final long born4, flip4;
  final long born5, flip5;
  final long born6, flip6;
  final long born7, flip7;
  final long born8, flip8;

  TableRule(Rule rule) {
    flip0 = flip(rule, 0);
    born1 = born(rule, 1);
    flip1 = flip(rule, 1);
    born2 = born(rule, 2);
    flip2 = flip(rule, 2);
    born3 = born(rule, 3);
    flip3 = flip(rule, 3);
    born4 = born(rule, 4);
    flip4 = flip(rule, 4);
    born5 = born(rule, 5);
    flip5 = flip(rule, 5);
    born6 = born(rule, 6);
    flip6 = flip(rule, 6);
    born7 = born(rule, 7);
    flip7 = flip(rule, 7);
    born8 = born(rule, 8);
    flip8 = flip(rule, 8);
  }

  private static long born(Rule rule, int neighbours) {
    return rule.isBorn(neighbours) ? -1L : 0;
  }

  private static long flip(Rule rule, int neighbours) {
    return rule.isBorn(neighbours) != rule.survives(neighbours) ? -1L : 0;
  }

  @Override
  public long next(
      long cells,
      long firstOnes,
      long firstTwos,
      long lineOnes,
      long lineTwos,
      long lastOnes,
      long lastTwos) {
    long sideOnes = firstOnes ^ lastOnes;
    long carry = (firstOnes & lastOnes) | (sideOnes & lineOnes);
    long sideTwos = firstTwos ^ lastTwos;
    long sideFours = firstTwos & lastTwos;
    long otherTwos = lineTwos ^ carry;
    long otherFours = lineTwos & carry;

    long ones = sideOnes ^ lineOnes;
    long twos = sideTwos ^ otherTwos;
    long fours = (sideFours ^ otherFours) | (sideTwos & otherTwos);
    long eights = sideFours & otherFours;

    long zeroOrOne = choose(ones, cells & flip0, born1 ^ (cells & flip1));
    long twoOrThree = choose(ones, born2 ^ (cells & flip2), born3 ^ (cells & flip3));
    long fourOrFive = choose(ones, born4 ^ (cells & flip4), born5 ^ (cells & flip5));
    long sixOrSeven = choose(ones, born6 ^ (cells & flip6), born7 ^ (cells & flip7));
    long belowEight =
        choose(fours, choose(twos, zeroOrOne, twoOrThree), choose(twos, fourOrFive, sixOrSeven));
    return choose(eights, belowEight, born8 ^ (cells & flip8));
  }

  private static long choose(long digit, long ifClear, long ifSet) {
    return ifClear ^ (digit & (ifClear ^ ifSet));
  }
}
