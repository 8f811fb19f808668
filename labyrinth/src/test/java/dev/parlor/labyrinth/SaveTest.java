package dev.parlor.labyrinth;

import static dev.parlor.labyrinth.Play.RULES;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.FormatException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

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
        "$.outcome.scores: with the winners [0] the scores must be [1, 0]");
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
}
