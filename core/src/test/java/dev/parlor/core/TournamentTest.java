package dev.parlor.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.Race.State;
import dev.parlor.testkit.Fuzz;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class TournamentTest {
  private static final Race RACE = Race.of(2, 20);
  private static final Tournament<State, Integer, State> ONE_BOT =
      Tournament.of(RACE, 1).withBot("random", seed -> RandomBot.of(RACE, seed));
  /** Adding 1 keeps the turn, so this bot wins once it gets to move. */
  private static final Tournament<State, Integer, State> LOPSIDED =
      ONE_BOT.withBot("creeper", seed -> view -> 1);

  private static final Tournament<State, Integer, State> EVEN =
      ONE_BOT.withBot("\"other\" \uD83D\uDE00", seed -> RandomBot.of(RACE, seed));

  @Test
  void seatsRotateOverTheSameStart() {
    TournamentResult result = LOPSIDED.run(40);

    assertEquals(List.of("random", "creeper"), result.seats(2));
    assertEquals(List.of("creeper", "random"), result.seats(3));
    assertEquals(LOPSIDED.match(2).restart(), LOPSIDED.match(3).restart());
    assertEquals(40, result.standing("creeper").winCount());
    assertEquals(40, result.standing("random").lossCount());
  }

  @Test
  void withMoreBotsThanSeatsEachSitsOutInTurn() {
    TournamentResult result = LOPSIDED.withBot("leaper", seed -> view -> 3).run(30);

    assertEquals(
        List.of(20L, 20L, 20L),
        result.standings().stream().map(Standing::gameCount).toList());
    assertEquals(20, result.standing("creeper").winCount());
    assertThrows(IllegalArgumentException.class, () -> ONE_BOT.run(1));
  }

  @Test
  void theIntervalIsWilsons() {
    Standing standing = new Standing("bot", 100, 90, 0, 0);

    assertEquals(0.8256, standing.winRateLow(), 1e-4);
    assertEquals(0.9448, standing.winRateHigh(), 1e-4);
    assertEquals(0.2775, new Standing("bot", 10, 0, 0, 0).winRateHigh(), 1e-4);
  }

  @Test
  void theResultIsTheSameOnAnyThreadsAndOverAnySplit() {
    TournamentResult whole = EVEN.run(60);

    assertEquals(whole, EVEN.withThreads(3).run(60));
    assertEquals(
        whole, EVEN.run(17, 60).merge(TournamentResult.load(EVEN.run(0, 17).save())));
    assertNotEquals(EVEN.match(0).moves(), EVEN.match(2).moves());
  }

  @Test
  void onlySeparateRangesOfOneTournamentMerge() {
    assertThrows(IllegalArgumentException.class, () -> EVEN.run(0, 5).merge(EVEN.run(4, 9)));
    assertThrows(IllegalArgumentException.class, () -> EVEN.run(0, 5).merge(LOPSIDED.run(5, 9)));
  }

  @Test
  void aBotThatThrowsOrPlaysIllegallyForfeits() {
    TournamentResult cheated = ONE_BOT.withBot("cheat", seed -> view -> 9).run(4);
    Tournament<State, Integer, State> crashing =
        ONE_BOT.withKeptMoves(true).withBot("crash", seed -> view -> 1 / (view.players() - 2));
    TournamentResult crashed = TournamentResult.load(crashing.run(4).save());

    assertEquals(4, cheated.standing("cheat").forfeitCount());
    assertEquals(List.of("cheat played 9, refused with too-far"), cheated.forfeitReasons(0));
    assertEquals(4, crashed.forfeitCount());
    assertEquals(4, crashed.standing("random").winCount());
    assertEquals(crashing.match(0), crashing.match(crashed, 0));
  }

  @Test
  void theMoveLimitEndsAGameWithNoWinner() {
    TournamentResult result = EVEN.withMoveLimit(3).run(4);

    assertEquals(4, result.cappedCount());
    assertEquals(4, result.standing("random").drawCount());
    assertEquals(3, result.moveCount(0));
    assertEquals(result, TournamentResult.load(result.save()));
  }

  @Test
  void aBotThatIsNotDeterministicNeedsItsMovesKept() {
    AtomicInteger games = new AtomicInteger();
    Tournament<State, Integer, State> moody = ONE_BOT.withBot("moody", seed -> {
      int move = games.getAndIncrement() % 2 == 0 ? 1 : 3;
      return view -> move;
    });
    TournamentResult bare = moody.run(1, 2);

    assertThrows(IllegalStateException.class, () -> moody.match(bare, 1));
    TournamentResult kept = moody.withKeptMoves(true).run(1, 2);
    assertEquals(kept.outcome(1), moody.match(kept, 1).outcome());
    assertEquals(kept.moveCount(1), moody.match(kept, 1).moves().size());
  }

  @Test
  void itCanBeWatchedAndStopped() {
    List<Progress> reports = new ArrayList<>();

    assertThrows(
        CancellationException.class,
        () -> EVEN.withProgress(reports::add)
            .withStopWhen(() -> reports.size() == 2)
            .run(9));
    assertEquals(List.of(Progress.of("games", 1, 9), Progress.of("games", 2, 9)), reports);
    Thread.currentThread().interrupt();
    assertThrows(CancellationException.class, () -> EVEN.withThreads(2).run(1_000_000_000));
    assertTrue(Thread.interrupted());
  }

  @Test
  void aDamagedResultIsRefusedOrReads() {
    String save = ONE_BOT
        .withBot("cheat", seed -> view -> view.turn() < 3 ? 2 : 9)
        .withKeptMoves(true)
        .run(3)
        .save();

    Fuzz.text(List.of(save), text -> {
      TournamentResult result = TournamentResult.load(text);
      assertEquals(result.toString(), TournamentResult.load(result.save()).toString());
    });
  }
}
