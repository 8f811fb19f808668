package dev.parlor.labyrinth;

import static dev.parlor.labyrinth.Play.RULES;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.Bot;
import dev.parlor.core.FormatException;
import dev.parlor.core.RandomBot;
import dev.parlor.core.internal.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
  private static final String MAP = """
      +------+------+------+------+
      | L @2   A      L      L    |
      +      +      +      +      +
      | L      L      L      L    |
      +      +      +      +      +
      | L      L      L      L @1 |
      +      +      +      +      +
      | F      L      L      E    |
      +------+------+------+------+
      @1 "Ann", true treasure
      @2 "Bob"
      """;

  private static String saved(String... moves) {
    return RULES.save(Play.on(MAP).then(moves).state);
  }

  private static String savedView(String... moves) {
    return RULES.saveView(Play.on(MAP).then(moves).view(0));
  }

  private static void assertRefused(Executable loading, String cause) {
    String message = assertThrows(FormatException.class, loading).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void aSavedViewHoldsWhoIsToMoveOrElseTheOutcome() {
    assertTrue(savedView("pass").contains("""
        "movesLeft":3,"toMove":1,"logStart\""""));
    assertTrue(savedView("down").contains("""
        "movesLeft":0,"outcome":{"winners":[0],"scores":[1,0]},"logStart\""""));
    assertTrue(savedView("resign", "resign").contains("""
        "movesLeft":0,"outcome":{"winners":[],"scores":[0,0]},"logStart\""""));
  }

  @Test
  void aViewWithAnImpossibleOutcomeIsRefused() {
    String won = savedView("down");

    assertRefused(
        () -> RULES.loadView(won.replace("[1,0]", "[0,1]")),
        "$.outcome: the position says won by [0], scores [1, 0]");
    assertRefused(() -> RULES.loadView(won.replace("[0]", "[0,1]")), "$.outcome.winners");
    assertRefused(() -> RULES.loadView(won.replace("outcome", "result")), "\"outcome\" is missing");
    assertRefused(
        () -> RULES.loadView(won.replace("\"movesLeft\":0", "\"movesLeft\":1,\"toMove\":0")),
        "a game with moves left has no outcome");
  }

  @Test
  void anErrorInASavedPictureNamesItsLineAndColumn() {
    assertRefused(
        () -> RULES.load(saved().replaceFirst("supplies 0", "supplies 9")),
        "$.picture[9]: column 20: the number after \"supplies\" must be from 0 to 6, not 9");
    assertRefused(
        () -> RULES.load(saved().replace("supplies 0", "\\n\\n\\n\\nsupplies 0")),
        "$.picture[9]: a line holds a line break");
  }

  @ParameterizedTest
  @ValueSource(strings = {"true-treasure", "drawn"})
  void onlyTheLastEntryOfAFinishedGameEndsIt(String kind) {
    String ending = "\"pass\"},{\"kind\":\"" + kind + "\",\"player\":0}";
    String cause = "$.log[2]: \"" + kind + "\" ends the game, yet it goes on";

    assertRefused(() -> RULES.load(saved("pass").replace("\"pass\"}", ending)), cause);
    assertRefused(() -> RULES.loadView(savedView("pass").replace("\"pass\"}", ending)), cause);
    assertRefused(
        () -> RULES.load(saved("pass", "resign", "down").replace("\"pass\"}", ending)), cause);
    assertRefused(
        () -> RULES.load(saved("up").replace("]}", ",{\"kind\":\"" + kind + "\",\"player\":0}]}")),
        cause);
  }

  @Test
  void theLogAndThePictureAgreeOnWhoHasResigned() {
    String passes = "\"passed\",\"player\":0,\"action\":\"pass\"";
    String resigns = "\"resigned\",\"player\":0,\"action\":\"resign\"";

    assertRefused(
        () -> RULES.load(saved("pass").replace(passes, resigns)),
        "player 0 has resigned in the log but not in the picture");
    assertRefused(
        () -> RULES.load(saved("resign").replace(resigns, passes)),
        "player 0 has resigned in the picture but not in the log");
    assertRefused(
        () -> RULES.loadView(savedView("pass", "pass").replace(passes, resigns)),
        "$.log[4]: player 0 has already resigned");
  }

  @Test
  void aTurnThatHasJustOpenedAgreesWithItsPlayer() {
    String cause = "$.log[0]: the picture has the turn open on land with ";

    assertRefused(
        () -> RULES.load(saved().replaceFirst("supplies 0", "supplies 6")), cause + "6 supplies");
    assertRefused(
        () -> RULES.load(saved().replace("\"carrying\":true", "\"carrying\":false")),
        cause + "0 supplies and a treasure");
    assertRefused(() -> RULES.load(saved().replace("\"land\"", "\"river\"")), cause);
    assertRefused(
        () -> RULES.loadView(savedView().replaceFirst("\"supplies\":0", "\"supplies\":6")),
        "$.log[0]: the view has the turn open with 6 supplies");
  }

  @Property(tries = 40)
  void everyGameLoadsEvenIfItIsRedrawnOnTheWay(@ForAll long seed) {
    Dice dice = new Dice(seed);
    Labyrinth engine = Labyrinth.of(4, dice.between(1, 6))
        .withRoundLimit(dice.between(1, 10))
        .withSideExit(dice.nextInt(2) == 0);
    Play play = Play.on(engine.start(seed).picture().replace("supplies 0", "supplies 6"), seed);
    Bot<LabyrinthView, Action> bot = RandomBot.of(engine, ~seed);
    while (!play.isOver()) {
      play.play(dice.nextInt(15) == 0 ? Action.resign() : bot.choose(play.view(play.mover())));
      if (dice.nextInt(15) == 0) {
        play = Play.on(play.state.picture(), seed);
      }
      LabyrinthView news = play.view(0).since(dice.between(0, (int) play.view(0).logEnd()));

      assertEquals(play.state, engine.load(engine.save(play.state)));
      assertEquals(news, engine.loadView(engine.saveView(news)));
    }
  }
}
