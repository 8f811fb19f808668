package dev.parlor.labyrinth.bot;

import java.util.List;

/** Drops parts of a sketch. Forgetting is no evidence, so the sketch keeps its weight. */
final class Forgetting {
  private Forgetting() {}

  /** Returns a sketch without the walls that might since have been broken. */
  static Sketch walls(Sketch sketch, Odds odds) {
    List<Fragment> fragments = sketch.fragments().stream()
        .map(fragment -> fragment.withEach(cell -> wall(wall(cell, Cell.RIGHT), Cell.BELOW)))
        .toList();
    return keeping(sketch, fragments, odds);
  }

  /**
   * Returns a sketch without its small fragments that hold no lasting landmark. Each death leaves
   * one behind, and they would only pile up. The bot must be placed afresh next.
   */
  static Sketch scraps(Sketch sketch, Odds odds) {
    List<Fragment> fragments = sketch.fragments().stream()
        .filter(fragment -> isWorthKeeping(fragment.survey(odds), odds))
        .toList();
    return keeping(sketch, fragments, odds);
  }

  private static long wall(long cell, Cell.Field which) {
    return Cell.side(cell, which) == Side.WALL ? Cell.withSide(cell, which, Side.UNKNOWN) : cell;
  }

  private static boolean isWorthKeeping(Survey survey, Odds odds) {
    return survey.squareCount >= odds.size
        || survey.wormholeCount + survey.arsenalCount + survey.forestCount + survey.exitCount > 0;
  }

  private static Sketch keeping(Sketch sketch, List<Fragment> fragments, Odds odds) {
    Sketch forgetful = sketch.withFragments(fragments, sketch.here());
    return forgetful.withLuck(sketch.logWeight(odds) - forgetful.logWeight(odds));
  }
}
