package dev.parlor.empire;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.FormatException;
import dev.parlor.core.LimitExceededException;
import dev.parlor.testkit.Fuzz;
import dev.parlor.testkit.SmallHeap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveTest {
  private static final String SAVE = Board.EMPIRE.save(Board.of("""
      .........
      .OAT3..X.
      ....F....
      .........
      add 0103 A
      """).state());

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      "at":"0102","hits"            | "at":"0202","hits"      | army 1 at 0202
      "at":"0204","hits"            | "at":"0103","hits"      | shares its square
      "at":"0204","hits"            | "at":"0003","hits"      | is on the edge
      "at":"0204","hits"            | "at":"0209","hits"      | off the map
      "hits":3                      | "hits":4                | from 1 to 3
      "fuel":20                     | "fuel":0                | from 1 to 20
      "aboard":2                    | "aboard":3              | aboard no ship
      "number":2                    | "number":1              | in order of number
      "nextPiece":5                 | "nextPiece":4           | from 1 to 3
      "stepsLeft":0                 | "stepsLeft":1           | more steps left
      "stepsLeft":2,"order":"awake" | "stepsLeft":2,"order":"random" | an order that it cannot take
      "type":"destroyer"}           | "type":"cruiser"}       | differs on the mover's map
      "type":"destroyer"}           | "type":"army"}          | cannot hold the enemy piece
      "cities":[{"at":"0107"        | "cities":[{"at":"0106"  | not among the cities
      ".*+....*."                   | ".*.....*."             | remembered as another terrain
      "lastSeen":[[1                | "lastSeen":[[0          | round of last sight
      "lastSeen":[[1                | "lastSeen":[[2          | from 0 to 1
      "mover":0                     | "mover":0,"outcome":{"winners":[0],"scores":[1,1]} | cannot have the outcome
      """)
  void aSaveThatBreaksARuleIsRefusedWithTheCause(String good, String bad, String cause) {
    assertTrue(SAVE.contains(good), SAVE);

    String message = assertThrows(
            FormatException.class, () -> Board.EMPIRE.load(SAVE.replace(good, bad)))
        .getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void aDamagedSaveOfACrowdedGameIsRefusedOrPlaysEveryMove() {
    Fuzz.text(List.of(SAVE, Board.EMPIRE.save(EmpireState.parse(ScenarioTest.MELEE))), text -> {
      Board board = new Board(Board.EMPIRE.load(text));
      for (Command move : Board.EMPIRE.legalMoves(board.view(board.mover()))) {
        assertNotEquals(board, board.play(move));
      }
    });
  }

  @Test
  void inputPastALimitIsRefusedInASmallHeap() throws Exception {
    assertEquals("6 refused", SmallHeap.run(32, PastLimits.class));
  }

  /** Tries each limit, and prints how many were refused. */
  static final class PastLimits {
    private PastLimits() {}

    public static void main(String[] arguments) {
      String save = Board.EMPIRE.save(Empire.of(20, 20).start(1));
      List<Runnable> attempts = List.of(
          () -> Board.EMPIRE.load(save.replace("\"rows\":20", "\"rows\":2000000000")),
          () -> Board.EMPIRE.load("[".repeat(100_000)),
          () -> Board.of(".".repeat(500_000)),
          () -> Board.of("...\n".repeat(100_000)),
          () -> Board.of(".".repeat(2_000_000)),
          () -> Board.of(".....\n.O.X.\n.....", "add 0101 A\n".repeat(20_000)));
      attempts.forEach(attempt -> assertThrows(LimitExceededException.class, attempt::run));
      System.out.println(attempts.size() + " refused");
    }
  }
}
