package dev.parlor.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.math.LongMath;
import dev.parlor.core.Race.State;
import dev.parlor.testkit.Fuzz;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class TournamentTest {
  private static final Race RACE = Race.of(2, 20);
  private static final Race RACE_ALONE = Race.of(1, 20);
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
  void everySeatingComesUpEquallyOften() {
    for (int seats = 1; seats <= 4; seats++) {
      Tournament<State, Integer, State> four = Tournament.of(Race.of(seats, 5), 1);
      for (String name : List.of("a", "b", "c", "d")) {
        four = four.withBot(name, seed -> view -> 2);
      }
      int count = (int) (LongMath.factorial(4) / LongMath.factorial(4 - seats));
      TournamentResult result = four.run(count);

      assertEquals(
          count, result.indexes().stream().map(result::seats).distinct().count());
      for (Standing standing : four.run(4, 8).standings()) {
        assertEquals(seats, standing.gameCount());
      }
    }
  }

  @Test
  void aResultBelongsToOneGameAndItsOptions() {
    TournamentResult saved = TournamentResult.load(solo(RACE_ALONE).run(0, 2).save());
    Tournament<State, Integer, State> longer = solo(Race.of(1, 40));

    assertEquals(solo(RACE_ALONE).run(4), saved.merge(solo(RACE_ALONE).run(2, 4)));
    assertThrows(IllegalArgumentException.class, () -> saved.merge(longer.run(2, 4)));
    assertThrows(IllegalArgumentException.class, () -> longer.match(saved, 0));
  }

  @Test
  void aResultOutlivesAVersionOfItsGamesSaves() {
    String save = solo(RACE_ALONE).run(0, 2).save();
    TournamentResult older = TournamentResult.load(
        save.replaceFirst("1,\"digest\":\"\\w+", "0,\"digest\":\"" + "0".repeat(16)));
    TournamentResult foreign = TournamentResult.load(older.save().replace("race", "chess"));

    assertEquals(solo(RACE_ALONE).run(4), older.merge(solo(RACE_ALONE).run(2, 4)));
    assertThrows(IllegalArgumentException.class, () -> solo(RACE_ALONE).match(foreign, 0));
  }

  private static Tournament<State, Integer, State> solo(Race race) {
    return Tournament.of(race, 1).withBot("leaper", seed -> view -> 3);
  }

  @Test
  void aPuzzleThatEndsUnsolvedIsLostAndNotDrawn() {
    String unsolved = solo(RACE_ALONE).run(1).save().replace("\"winners\":[0]", "\"winners\":[]");

    assertEquals(1, TournamentResult.load(unsolved).standing("leaper").lossCount());
  }

  @Test
  void aBotThatFailsToLinkOrThrowsACheckedExceptionForfeitsToo() {
    for (Throwable failure : List.of(new NoClassDefFoundError(), new IOException("no model"))) {
      TournamentResult result =
          ONE_BOT.withBot("broken", seed -> view -> sneak(failure)).run(2);

      assertEquals(2, result.standing("broken").forfeitCount());
    }
  }

  /** Throws any exception undeclared, as Kotlin does. */
  @SuppressWarnings("unchecked")
  private static <T extends Throwable> Integer sneak(Throwable failure) throws T {
    throw (T) failure;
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
      assertFalse(result.toString().isBlank());
      TournamentResult reloaded = TournamentResult.load(result.save());
      assertEquals(result.save(), reloaded.save());
      // Half a surrogate pair in a name is saved as U+FFFD.
      if (UTF_8.newEncoder().canEncode(text)) {
        assertEquals(result.toString(), reloaded.toString());
      }
    });
  }
}
