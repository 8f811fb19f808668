package dev.parlor.dots;

import dev.parlor.core.Match;
import dev.parlor.core.internal.Controls;
import dev.parlor.dots.rules.Captures;
import java.util.List;
import java.util.function.Function;

/**
 * One review of a game. It works back from the last move, and judges each by comparing the best
 * margin before it with the margin that it kept.
 */
final class Reviewer {
  private final Function<DotsState, Analysis> search;

  // What is known of the state after the move that is judged next.
  private int marginAfter;
  private boolean marginAfterIsExact = true;

  private Reviewer(Function<DotsState, Analysis> search) {
    this.search = search;
  }

  /** Returns a verdict on each move, in order, given a way to analyze a game in progress. */
  static List<MoveReview> review(
      Match<DotsState, Line, DotsState> match,
      Function<DotsState, Analysis> search,
      Controls controls) {
    Reviewer reviewer = new Reviewer(search);
    List<Line> moves = match.moves();
    if (!moves.isEmpty() && match.state().toMove().isPresent()) {
      reviewer.analyze(match.state());
    }
    List<DotsState> states = match.replay().toList();
    MoveReview[] reviews = new MoveReview[moves.size()];
    for (int i = moves.size() - 1; i >= 0; i--) {
      controls.checkNotStopped();
      reviews[i] = reviewer.judge(states.get(i), moves.get(i), states.get(i + 1));
    }
    return List.of(reviews);
  }

  private MoveReview judge(DotsState before, Line line, DotsState after) {
    int player = before.checkedMover();
    int closed = after.score(player) - before.score(player);
    int kept = closed > 0 ? closed + marginAfter : -marginAfter;
    if (closed > 0 && handoutSize(after) == handoutSize(before)) {
      // A capture can only be wrong by spoiling a double-deal, so this one needs no search.
      marginAfter = kept;
      return new MoveReview(player, line, line, 0, true);
    }
    boolean keptIsExact = marginAfterIsExact;
    Analysis best = analyze(before);
    if (line.equals(best.bestLine())) {
      return new MoveReview(player, line, line, 0, best.isExact());
    }
    // A box that changes hands moves the margin by two.
    int lost = Math.max(0, best.margin() - kept) / 2;
    return new MoveReview(
        player, line, lost == 0 ? line : best.bestLine(), lost, best.isExact() && keptIsExact);
  }

  /** Analyzes a state, and keeps its margin for the move that led to it. */
  private Analysis analyze(DotsState state) {
    Analysis analysis = search.apply(state);
    marginAfter = analysis.margin();
    marginAfterIsExact = analysis.isExact();
    return analysis;
  }

  private static int handoutSize(DotsState state) {
    return new Captures(state.position().toBoard()).handoutSize();
  }
}
