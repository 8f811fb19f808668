package dev.parlor.dots;

import static dev.parlor.dots.Positions.RULES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import com.google.common.collect.Iterables;
import dev.parlor.core.Bot;
import dev.parlor.core.Match;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ReviewTest {
  private static final DotsSearch SEARCH = DotsSearch.create();

  @Provide
  Arbitrary<DotsState> small() {
    return Positions.reachable(4, 11);
  }

  @Property(tries = 100)
  void whatAReviewProvesAgreesWithMinimax(
      @ForAll("small") DotsState start, @ForAll @IntRange(min = 1, max = 4) int depth) {
    Match<DotsState, Line, DotsState> match = playedOut(start);
    List<DotsState> states = match.replay().toList();
    List<MoveReview> unlimited = SEARCH.review(match);

    assertTrue(unlimited.stream().allMatch(MoveReview::isExact));
    assertEquals(match.moves(), unlimited.stream().map(MoveReview::line).toList());
    for (List<MoveReview> reviews :
        List.of(unlimited, SEARCH.withDepthLimit(depth).review(match))) {
      for (int i = 0; i < reviews.size(); i++) {
        MoveReview review = reviews.get(i);
        Minimax minimax = new Minimax(states.get(i));
        assertEquals(states.get(i).toMove().orElseThrow(), review.player());
        if (review.isExact()) {
          assertEquals(minimax.margin(), minimax.marginOf(review.bestLine()));
          assertEquals(
              minimax.margin() - minimax.marginOf(review.line()), 2 * review.lostBoxCount());
        }
      }
    }
  }

  @Test
  void takingTheLastTwoBoxesThrowsControlAway() {
    DotsState start = DotsState.parse("""
        *-*-*-*-*-*
        |A|A|A|
        *-*-*-*-*-*

        *-*-*-*-*-*
        """);

    assertEquals(
        "[10 by player 0: loses exactly 3, 11 is best]",
        SEARCH.review(Match.from(RULES, start).play(Line.of(10))).toString());
  }

  @Test
  void aCaptureThatSpoilsNoDoubleDealIsProvedOnAnyBoard() {
    Match<DotsState, Line, DotsState> match = Match.start(Dots.of(9, 9), 0);
    for (int number : new int[] {1, 10, 11, 20}) {
      match = match.play(Line.of(number));
    }

    assertEquals(
        "20 by player 1: best", SEARCH.withNodeLimit(100).review(match).get(3).toString());
  }

  @Test
  void aMatchWithoutMovesNeedsNoSearch() {
    DotsSearch watched = SEARCH.withWatcher(best -> fail("searched " + best));

    assertEquals(List.of(), watched.review(Match.start(Dots.of(9, 9), 0)));
  }

  @Test
  void underALimitOnlyTheLaterMovesAreProved() {
    List<MoveReview> reviews = SEARCH.withNodeLimit(500).review(playedOut(Positions.empty(5, 5)));

    assertFalse(reviews.get(0).isExact());
    assertTrue(Iterables.getLast(reviews).isExact());
  }

  @Test
  void aStopCancelsAReviewEvenIfItIsAskedForOnlyOnce() {
    AtomicInteger asked = new AtomicInteger();
    DotsSearch search = SEARCH.withStopWhen(() -> asked.incrementAndGet() == 100);

    assertThrows(
        CancellationException.class, () -> search.review(playedOut(Positions.empty(5, 5))));
  }

  private static Match<DotsState, Line, DotsState> playedOut(DotsState start) {
    Bot<DotsState, Line> bot = DotsBot.of(DotsBot.Level.BEGINNER, 1);
    Match<DotsState, Line, DotsState> match = Match.from(RULES, start);
    while (!match.isOver()) {
      match = match.play(bot.choose(match.state()));
    }
    return match;
  }
}
