package dev.parlor.empire;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class RouteTest {
  private static final String ISLAND = """
      ..........
      .A+O+++.X.
      .+.+.+1...
      .++++.....
      ...T...+..
      ..........
      reveal 0
      """;

  private static Optional<String> route(Board board, int piece, String target) {
    return board
        .view()
        .route(piece, Square.parse(target))
        .map(steps -> steps.stream().map(step -> "" + step.key()).collect(joining()));
  }

  @Test
  void anArmyWalksAroundSeaAndItsOwnCity() {
    assertEquals(Optional.of("DCE"), route(Board.of(ISLAND), 1, "0104"));
    assertEquals(Optional.of(""), route(Board.of(ISLAND), 1, "0101"));
  }

  @Test
  void aRouteMayEndInAnAttackOrAboardButNeverInDeath() {
    Board board = Board.of(ISLAND);

    assertEquals(5, route(board, 1, "0206").orElseThrow().length());
    assertEquals(Optional.of("XCC"), route(board, 1, "0403"));
    assertEquals(Optional.empty(), route(board, 1, "0103"));
    assertEquals(Optional.empty(), route(board, 1, "0407"));
    assertEquals(Optional.empty(), route(board, 2, "0206"));
  }

  @Test
  void aRouteKeepsToExploredSquares() {
    assertEquals(Optional.empty(), route(Board.of(ISLAND.replace("reveal 0", "")), 1, "0106"));
  }

  @Test
  void aFighterGoesBackToRefuelIfItMust() {
    String sky = """
        ............
        .O.F......X.
        ............
        reveal 0
        """;

    assertEquals(Optional.of("DDDD"), route(Board.of(sky, "piece 0103 fuel 5"), 1, "0107"));
    assertEquals(Optional.of("AADDDDDD"), route(Board.of(sky, "piece 0103 fuel 4"), 1, "0107"));
    assertEquals(Optional.empty(), route(Board.of(sky, "piece 0103 fuel 1"), 1, "0107"));
  }

  @Test
  void onlyAnEmptyTransportPassesThroughACity() {
    String canal = """
        ........
        .T.O..X.
        ........
        reveal 0
        """;

    assertEquals(Optional.of("DDD"), route(Board.of(canal), 1, "0104"));
    assertEquals(Optional.empty(), route(Board.of(canal, "add 0101 A"), 1, "0104"));
  }

  @Test
  void aTransportDoesNotDockWithArmiesThatItPicksUpOnTheWay() {
    String canal = """
        +++++++++
        +TO.O..++
        +++++++X+
        +++++++++
        reveal 0
        """;

    assertEquals(Optional.of("DDDDD"), route(Board.of(canal), 1, "0106"));
    assertEquals(Optional.of("DD"), route(Board.of(canal, "add 0102 A"), 1, "0103"));
    assertEquals(Optional.empty(), route(Board.of(canal, "add 0102 A"), 1, "0106"));
  }

  @Test
  void aTransportGoesTheLongWayToStayEmptyForACityAhead() {
    Board board = Board.of("""
        +++++++++
        +TO..O.X+
        +.++.++++
        ++..+++++
        +++++++++
        add 0102 A
        reveal 0
        """);

    assertEquals(Optional.of("XCDEED"), route(board, 1, "0106"));
  }

  @Test
  void onlyAnEmptyTransportHasARouteIntoACity() {
    String port = """
        .......
        .T.O.X.
        .......
        reveal 0
        """;

    assertEquals(Optional.of("DD"), route(Board.of(port), 1, "0103"));
    assertEquals(Optional.empty(), route(Board.of(port, "add 0101 A"), 1, "0103"));
  }

  @Test
  void aRouteEndsInAnAttackOnAnEnemyButNeverOnAFriend() {
    String lane = """
        .........
        .B.T.O.X.
        .........
        reveal 0
        """;

    assertEquals(Optional.of("DD"), route(Board.of(lane.replace('T', '5')), 1, "0103"));
    assertEquals(Optional.of("D"), route(Board.of(lane.replace("B.", "A*")), 1, "0102"));
    assertEquals(Optional.empty(), route(Board.of(lane), 1, "0103"));
  }

  @Test
  void aViewJudgesAStepAsIfThePieceHadOneLeft() {
    EmpireView spent = Board.of(ISLAND).play("stay 1").view();

    assertTrue(spent.isFatal(1, Direction.NORTH));
    assertFalse(spent.isFatal(1, Direction.EAST));
  }

  @Test
  void questionsAboutAMissingPieceOrSquareNameIt() {
    EmpireView view = Board.of(ISLAND).view();

    assertEquals(
        "seat 0 has no piece 9",
        assertThrows(IllegalArgumentException.class, () -> view.isFatal(9, Direction.EAST))
            .getMessage());
    assertEquals(
        "0010 is off the map of 6 by 10",
        assertThrows(IllegalArgumentException.class, () -> view.route(1, Square.of(0, 10)))
            .getMessage());
  }
}
