package dev.parlor.dots;

import static dev.parlor.dots.Positions.RULES;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.Bot;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;

class SearchPropertiesTest {
  private static final DotsSearch SEARCH = DotsSearch.create();

  @Provide
  Arbitrary<DotsState> small() {
    return Positions.reachable(5, 14);
  }

  @Property(tries = 600)
  void theSearchAgreesWithMinimax(@ForAll("small") DotsState state) {
    Minimax minimax = new Minimax(state);
    Analysis analysis = SEARCH.analyze(state);

    assertTrue(analysis.isExact());
    assertEquals(minimax.margin(), analysis.margin());
    assertEquals(minimax.margin(), minimax.marginOf(analysis.bestLine()));
    assertEquals(minimax.optimalLines(), SEARCH.optimalLines(state));
  }

  /** Once few safe lines are left, long chains of many lengths meet at a few joints. */
  @Tag("slow")
  @Property(tries = 12)
  void theSearchAgreesWithMinimaxAmongLongChains(@ForAll long seed) {
    DotsState state = Positions.careful(4, 4, 20, seed);
    Minimax minimax = new Minimax(state);

    assertEquals(minimax.margin(), SEARCH.analyze(state).margin());
    assertEquals(minimax.optimalLines(), SEARCH.optimalLines(state));
  }

  @Property(tries = 300)
  void theExpectedPlayFillsTheBoardAndMakesTheMargin(@ForAll("small") DotsState start) {
    Analysis analysis = SEARCH.analyze(start);
    DotsState end = afterExpectedPlay(start, analysis);

    int mover = start.toMove().orElseThrow();
    assertTrue(end.outcome().isPresent());
    assertEquals(analysis.margin(), lead(end, mover) - lead(start, mover));
  }

  @Property(tries = 600)
  void aLimitedSearchIsRightWheneverItSaysExact(
      @ForAll("small") DotsState state,
      @ForAll @IntRange(min = 1, max = 9) int depth,
      @ForAll @IntRange(min = 1, max = 60) int nodes,
      @ForAll boolean selective) {
    Minimax minimax = new Minimax(state);
    for (DotsSearch search : List.of(SEARCH.withDepthLimit(depth), SEARCH.withNodeLimit(nodes))) {
      Analysis analysis = search.withSelective(selective).analyze(state);
      assertDoesNotThrow(() -> afterExpectedPlay(state, analysis));
      if (analysis.isExact()) {
        assertEquals(minimax.margin(), analysis.margin());
        assertEquals(minimax.margin(), minimax.marginOf(analysis.bestLine()));
      }
    }
  }

  @Property(tries = 300)
  void hintsAreRankedByTheirTrueMargins(@ForAll("small") DotsState state) {
    Minimax minimax = new Minimax(state);
    List<Hint> hints = SEARCH.hints(state);

    assertFalse(hints.isEmpty());
    assertEquals(minimax.margin(), hints.get(0).margin());
    int previous = Integer.MAX_VALUE;
    for (Hint hint : hints) {
      assertTrue(hint.isExact() && hint.margin() <= previous);
      assertEquals(minimax.marginOf(hint.line()), hint.margin());
      previous = hint.margin();
    }
  }

  @Property(tries = 200)
  void hintsCountTheBoxesTakenOrOffered(@ForAll("small") DotsState state) {
    for (Hint hint : SEARCH.withDepthLimit(1).hints(state)) {
      DotsState after = RULES.play(state, hint.line());
      int taken = claimed(after) - claimed(state);
      int offered = claimed(afterTakingAll(after)) - claimed(after);

      assertEquals(taken > 0 ? taken : offered, hint.boxCount());
      assertEquals(taken > 0, hint.kind() == Hint.Kind.CAPTURE);
      assertEquals(taken + offered == 0, hint.kind() == Hint.Kind.SAFE);
    }
  }

  /** One bot meets unrelated positions, so whatever it keeps must hold for any of them. */
  @Property(tries = 100)
  void whatABotKeepsNeverSpoilsAProof(
      @ForAll("small") DotsState first, @ForAll("small") DotsState second) {
    Bot<DotsState, Line> bot = DotsBot.of(SEARCH, 1);
    for (DotsState state : List.of(first, second, first)) {
      Minimax minimax = new Minimax(state);
      assertEquals(minimax.margin(), minimax.marginOf(bot.choose(state)));
    }
  }

  private static DotsState afterExpectedPlay(DotsState start, Analysis analysis) {
    return Positions.play(
        start, analysis.expectedPlay().stream().mapToInt(Line::number).toArray());
  }

  private static DotsState afterTakingAll(DotsState state) {
    return RULES.legalMoves(state).stream()
        .map(line -> RULES.play(state, line))
        .filter(after -> claimed(after) > claimed(state))
        .findFirst()
        .map(SearchPropertiesTest::afterTakingAll)
        .orElse(state);
  }

  private static int claimed(DotsState state) {
    return state.score(0) + state.score(1);
  }

  private static int lead(DotsState state, int player) {
    return state.score(player) - state.score(1 - player);
  }
}
