package dev.parlor.labyrinth;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.Bot;
import dev.parlor.core.RandomBot;
import dev.parlor.core.Standing;
import dev.parlor.core.Tournament;
import dev.parlor.core.internal.Dice;
import dev.parlor.labyrinth.Announcement.Kind;
import dev.parlor.labyrinth.LabyrinthBot.Level;
import dev.parlor.labyrinth.bot.BotSettings;
import dev.parlor.labyrinth.bot.MappingBot;
import java.util.List;
import java.util.LongSummaryStatistics;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LabyrinthBotTest {
  private static final int SEEDS = 10;

  private static final String CORRIDOR = """
      +------+------+------+------+
      | A @1   L      L      L @2 |
      +------+      +------+------+
      | L      L      L      L    |
      +      +      +      +      +
      | L      L      L      L    |
      +      +      +      +      +
      | F      L      L      E    |
      +------+------+------+------+
      @2 true treasure
      """;

  private static boolean winsAlone(Play play, Bot<LabyrinthView, Action> bot, int moveLimit) {
    return play.botReaches(bot, moveLimit, game -> game.isWonBy(0));
  }

  private static long count(Play play, Kind kind) {
    return play.view(0).log().stream()
        .filter(heard -> heard.player() == 0 && heard.kind() == kind)
        .count();
  }

  @Test
  void itShootsARivalThatItHasLocatedAndNeverShootsBlind() {
    for (int seed = 0; seed < SEEDS; seed++) {
      // The bot has walked the corridor, and the rival's bumps fit only its far end.
      Play play = Play.on(CORRIDOR, seed)
          .then("right", "right", "right", "up", "right", "down")
          .then("up", "right", "down", "up", "right", "down")
          .then("left", "up", "left", "up", "right", "down");

      assertEquals(Action.shoot(Direction.RIGHT), LabyrinthBot.create(seed).choose(play.view(0)));
      assertEquals(
          Action.Kind.STEP,
          LabyrinthBot.create(seed).choose(Play.on(CORRIDOR).view(0)).kind());
    }
  }

  @Test
  void itFetchesBulletsToStopARivalWhoHasTheTrueTreasure() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Play play = Play.on("""
          +------+------+------+------+
          | A      L      L      L    |
          +      +------+------+      +
          | L    | L      L @1   L    |
          +      +      +------+      +
          | L      L    | D @2   L    |
          +      +      +------+      +
          | F      L      L      E    |
          +------+------+------+------+
          @2 true treasure
          """, seed);

      assertTrue(play.botReaches(
          LabyrinthBot.create(seed), 100, game -> count(game, Kind.SHOT_KILLED) > 0));
    }
  }

  @Test
  void itBreaksOutOfWallsThatShutItIn() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Play play = Play.on("""
          +------+------+------+------+
          | L @1   A    | L      L    |
          +      +      +      +      +
          | L      L    | L      L *  |
          +------+------+      +      +
          | L      L      L      L    |
          +      +      +      +      +
          | F      L @2   L      E    |
          +------+------+------+------+
          """);

      assertTrue(winsAlone(play, LabyrinthBot.create(seed), 100));
      assertTrue(count(play, Kind.WALL_BROKEN) > 0);
    }
  }

  @Test
  void itRecoversFromDeath() {
    String map = """
        +------+------+------+------+------+
        | L      L    | L      L      L    |
        +      +      +      +------+      +
        | L    | W1>2   L      L    | D    |
        +      +------+      +      +      +
        | L @1   L      L      L @2   R^   |
        +------+      +------+      +      +
        | A      L    | W2>1   L      L    |
        +      +      +      +------+      +
        | F    | L *    L      L      E    |
        +------+------+------+------+------+
        @2 supplies 1
        """;
    for (int seed = 0; seed < SEEDS; seed++) {
      Play play = Play.on(map, seed);
      Bot<LabyrinthView, Action> bot = LabyrinthBot.create(seed);
      play.then("down", "up", "down", "pass");
      bot.choose(play.view(0));
      play.then("right", "down", "up", "shoot left");
      assertEquals(Kind.SHOT_KILLED, play.answer());

      assertTrue(winsAlone(play, bot, 200));
      assertEquals(1, count(play, Kind.RETURNED));
    }
  }

  @Test
  void itFindsAnotherWayWhenARivalWallsOffTheOneItKnew() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Play play = Play.on("""
              +------+------+------+------+
              | E @1   L @2   L      L *  |
              +      +------+------+      +
              | L      L      L      L    |
              +------+------+------+------+
              | L      L      L      L    |
              +      +      +      +      +
              | F      L      L      A    |
              +------+------+------+------+
              @2 supplies 1
              """).then("right", "right", "right", "build right", "pass");

      assertTrue(winsAlone(play, LabyrinthBot.create(seed), 20));
      assertTrue(count(play, Kind.BUMPED) > 0);
    }
  }

  @Test
  void itTriesItsWallsAgainOnceARivalHasBrokenOne() {
    Play play = Play.on("""
        +------+------+------+------+
        | L @1   L    | L @2   L *  |
        +------+------+      +      +
        | L      L      L      L    |
        +      +      +      +      +
        | L      L      L      L    |
        +      +      +      +      +
        | F      A      L      E    |
        +------+------+------+------+
        @2 supplies 1
        """);
    Bot<LabyrinthView, Action> bot = LabyrinthBot.create(1);
    assertFalse(winsAlone(play, bot, 30));

    assertTrue(winsAlone(play.then("break left"), bot, 150));
  }

  @Test
  void itGoesRoundAForestThatItKnowsWhenLaden() {
    for (int seed = 0; seed < SEEDS; seed++) {
      // It picks the treasure up in the Forest, hears where it stands, and walks on past it.
      Play play = Play.on("""
              +------+------+------+------+
              | E @1   F *    L      L    |
              +      +      +      +      +
              | L      L      L      L    |
              +      +      +      +      +
              | L      L      L      L    |
              +      +      +      +      +
              | L      L      L      A    |
              +------+------+------+------+
              """).then("right", "pass", "right");

      assertTrue(winsAlone(play, LabyrinthBot.create(seed), 15));
      assertEquals(0, count(play, Kind.ROBBED));
    }
  }

  @Test
  void itLetsTheRobbersMoveATreasureThatHasNoOtherWayOut() {
    Play play = Play.on("""
        +------+------+------+------+
        | L * @1 F      L      L    |
        +------+      +      +      +
        | L      L      L      L    |
        +      +      +      +      +
        | L      L      L      L    |
        +      +      +      +------+
        | E      L      L    | A    |
        +------+------+------+------+
        """);

    assertTrue(winsAlone(play, LabyrinthBot.create(1), 300));
  }

  @Test
  void itFindsItsWayInFromTheField() {
    for (String square : List.of("0 0", "0 3", "5 5", "2 0", "3 5")) {
      Play play = Play.on("""
          +------+------+------+------+
          | L      A      L      L    |
          +      +      +      +      +
          | L      L *    L      L
          +      +      +      +      +
          | L      L      L      L    |
          +      +      +      +      +
          | F      L      L      L    |
          +------+------+------+------+
          @1 field\s""" + square);

      assertTrue(winsAlone(play, LabyrinthBot.create(1), 150), square);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {4, 5, 6, 8, 12})
  void itWinsAloneUnderEveryRule(int size) {
    for (int seed = 0; seed < 16; seed++) {
      Labyrinth engine =
          Labyrinth.of(size, 1).withSideExit(seed % 2 == 1).withSeparateSupplies(seed % 4 > 1);

      assertTrue(winsAlone(new Play(engine.start(seed)), LabyrinthBot.create(~seed), 3000));
    }
  }

  @Tag("slow")
  @Test
  void itSpreadsTheRevisionOfALargeMapOverManyMoves() {
    // Some 1,200 moves into this game all its maps are refuted.
    long seed = 200_005;
    MappingBot bot = new MappingBot(BotSettings.EXPERT, ~seed);
    LongSummaryStatistics work = new LongSummaryStatistics();
    Bot<LabyrinthView, Action> counted = view -> {
      Action action = bot.choose(view);
      work.accept(bot.scoredMapCount() - work.getSum());
      return action;
    };

    assertTrue(winsAlone(new Play(Labyrinth.of(32, 1).start(seed)), counted, 10_000));
    assertTrue(work.getMax() > 10_000, "no revision took place: " + work);
    assertTrue(work.getMax() < 40_000, work.toString());
  }

  @Test
  void itWinsInALabyrinthCrowdedWithWormholes() {
    for (int seed = 0; seed < 4; seed++) {
      Labyrinth engine = Labyrinth.of(8, 1).withWormholeCount(44).withSideExit(seed % 2 == 1);

      assertTrue(winsAlone(new Play(engine.start(seed)), LabyrinthBot.create(~seed), 3000));
    }
  }

  @Test
  void theExpertTakesTheWayToTheExitThatARivalFound() {
    for (int seed = 0; seed < SEEDS; seed++) {
      Play play =
          Play.on("""
              +------+------+------+------+
              | L      L      L      L    |
              +      +      +      +      +
              | L @1   A @2   L      L    |
              +      +      +      +      +
              | L      L      L      L    |
              +      +      +      +      +
              | F      L      L      E    |
              +------+------+------+------+
              @1 true treasure
              """).then("right", "pass", "down", "right", "down", "pass", "right", "resign");

      assertTrue(winsAlone(play, LabyrinthBot.create(seed), 4));
    }
  }

  @Test
  void theExpertWallsOffALadenRivalUnlessTheyHaveABomb() {
    String map = """
        +------+------+------+------+
        | E      A @1   L      L    |
        +      +------+------+      +
        | L    | L      L    | L @2 |
        +------+      +      +      +
        | L      L      L      L    |
        +      +      +      +      +
        | F      L      L      L    |
        +------+------+------+------+
        @2 true treasure
        """;
    // The rival is round a corner, out of the line of fire, and only they can have bumped so.
    String[] moves = {
      "left", "down", "up", "pass", "right", "right", "right", "pass", "down", "left", "right",
      "pass", "up", "up", "right", "left", "right", "up", "left", "left", "pass", "up", "right",
      "down"
    };
    LabyrinthView unarmed = Play.on(map).then(moves).view(0);
    LabyrinthView armed = Play.on(map.strip() + ", supplies 1").then(moves).view(0);

    assertEquals(Action.Kind.BUILD, LabyrinthBot.create(1).choose(unarmed).kind());
    assertNotEquals(Action.Kind.BUILD, LabyrinthBot.create(1).choose(armed).kind());
    assertNotEquals(
        Action.Kind.BUILD,
        LabyrinthBot.of(Level.INTERMEDIATE, 1).choose(unarmed).kind());
  }

  @Test
  void eachLevelBeatsTheOneBefore() {
    Labyrinth game = Labyrinth.of(5, 2).withRoundLimit(200);
    List<String> levels = game.botLevels();
    assertEquals(List.of("beginner", "intermediate", "expert"), levels);

    for (int index = 1; index < levels.size(); index++) {
      String weaker = levels.get(index - 1);
      String stronger = levels.get(index);
      Standing standing = Tournament.of(game, 1)
          .withBot(weaker, seed -> game.bot(weaker, seed))
          .withBot(stronger, seed -> game.bot(stronger, seed))
          .run(60)
          .standing(stronger);

      assertTrue(standing.winCount() > standing.lossCount(), standing.toString());
    }
  }

  @Test
  void itPlaysTheSameFromWholeViewsAndFromSavedPartsOfThem() {
    Labyrinth engine = Labyrinth.of(6, 2);
    Play play = new Play(engine.start(3));
    Bot<LabyrinthView, Action> local = LabyrinthBot.create(1);
    Bot<LabyrinthView, Action> remote = LabyrinthBot.create(1);
    Bot<LabyrinthView, Action> rival = RandomBot.of(engine, 2);
    long sent = 0;
    for (int move = 0; move < 1000 && !play.isOver(); move++) {
      LabyrinthView view = play.view(play.mover());
      Action action = (view.seat() == 0 ? local : rival).choose(view);
      if (view.seat() == 0) {
        assertEquals(action, remote.choose(engine.loadView(engine.saveView(view.since(sent)))));
        sent = view.logEnd();
      }
      play.play(action);
    }
    assertTrue(play.isOver());
  }

  @Test
  void itStartsAfreshAfterAnUndo() {
    LabyrinthState start = Labyrinth.of(6, 1).start(4);
    Bot<LabyrinthView, Action> bot = LabyrinthBot.create(1);
    Play first = new Play(start);
    Play second = new Play(start);

    assertTrue(winsAlone(first, bot, 3000));
    assertTrue(winsAlone(second, bot, 3000));
    assertEquals(first.state, second.state);
  }

  @Test
  void itRefusesAViewWithNoMove() {
    LabyrinthView waiting = Play.on(CORRIDOR).view(1);

    assertThrows(IllegalArgumentException.class, () -> LabyrinthBot.create(1).choose(waiting));
  }

  @Provide
  Arbitrary<Labyrinth> engines() {
    return Mazes.engines();
  }

  @Property(tries = 20, edgeCases = EdgeCasesMode.NONE)
  void itTakesOverAnySeatFromAnyPartOfTheLog(
      @ForAll("engines") Labyrinth engine, @ForAll long seed) {
    Play play = new Play(engine.start(seed));
    Dice dice = new Dice(~seed);
    Bot<LabyrinthView, Action> blunderer = RandomBot.of(engine, seed);
    List<Bot<LabyrinthView, Action>> bots =
        play.state.names().stream().map(name -> LabyrinthBot.create(seed)).toList();
    for (int move = 0; move < 200 && !play.isOver(); move++) {
      LabyrinthView view = play.view(play.mover());
      if (dice.nextInt(20) == 0) {
        view = view.since(view.logEnd() - dice.nextInt((int) Math.min(6, view.logEnd())));
      }
      Action action = (dice.nextInt(3) == 0 ? blunderer : bots.get(view.seat())).choose(view);

      assertTrue(engine.legalMoves(view).contains(action));
      play.play(action);
    }
  }
}
