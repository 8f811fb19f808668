package dev.parlor.empire;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.LimitExceededException;
import dev.parlor.core.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class TurnsTest {
  private static final String COAST = """
      .........
      .O+A+..X.
      ..D......
      .........
      """;

  @Test
  void rule05SidesAlternateAndARoundIsOneTurnEach() {
    Board second = Board.of(COAST).endTurn();

    assertEquals(List.of(1, 1), List.of(second.mover(), second.state().round()));
    assertEquals(
        List.of(0, 2), List.of(second.endTurn().mover(), second.endTurn().view().round()));
  }

  @Test
  void rule05AGrantGivesFreeTurnsThatCountNoRounds() {
    Board board = Board.of(COAST).play("build 0101 A", "grant 4", "build 0107 A");

    for (int left = 5; left > 0; left--) {
      assertEquals(List.of(1, 1), List.of(board.mover(), board.state().round()));
      assertEquals(left, board.view().grantedTurnCount());
      assertEquals("grant-in-progress", board.refusal("grant 1"));
      board = board.endTurn();
    }
    assertEquals(List.of(0, 2), List.of(board.mover(), board.state().round()));
    assertEquals(1, board.view(1).ownPieces().size());
    assertEquals(4, board.city("0101").turnsLeft());
  }

  @Test
  void rule05TheSecondSeatMayGrantToo() {
    Board board = Board.of(COAST).endTurn().play("build 0107 A", "grant 1").endTurn();

    assertEquals(List.of(0, 2), List.of(board.mover(), board.state().round()));
    assertEquals(
        List.of(1, 2), List.of(board.endTurn().mover(), board.endTurn().state().round()));
  }

  @Test
  void rule05AGrantIs1To500AndRefusedWheneverEndIs() {
    assertEquals("product-needed", Board.of(COAST).refusal("grant 5"));
    Board ready = Board.of(COAST).play("build 0101 A");
    assertEquals("grant-out-of-range", ready.refusal("grant 0"));
    assertEquals("grant-out-of-range", ready.refusal("grant 501"));
    assertEquals(501, ready.play("grant 500").view().grantedTurnCount());
  }

  @Test
  void rule05TheRoundLimitComesBeforeTurnsGrantedAtTheVeryEnd() {
    Board last = Board.of(COAST, "round-limit 1", "city 0101 builds B", "city 0107 builds B");

    assertTrue(last.endTurn().play("grant 10").isOver());
    assertFalse(last.play("grant 1", "end").isOver());
    assertTrue(last.play("grant 1", "end", "end").isOver());
  }

  @Test
  void rule06PiecesMoveInAnyOrderAndUnusedStepsAreLost() {
    Board board = Board.of(COAST).play("step 2 D", "step 1 D");

    assertEquals("no-steps-left", board.refusal("step 1 A"));
    assertEquals("0204", board.play("step 2 D").where(2));
    assertEquals("no-steps-left", board.play("stay 2").refusal("step 2 D"));
    assertEquals(2, board.afterRounds(1).piece(2).stepsLeft());
  }

  @Test
  void rule07EachPieceHasItsStepsHitsBuildTimeAndLimit() {
    Board board = Board.of("""
        ............
        .AFDSTRCB.X.
        ............
        """);

    assertEquals(
        List.of(
            "A 1 1 5 500",
            "F 4 1 10 200",
            "D 2 3 20 200",
            "S 2 2 25 200",
            "T 2 3 30 100",
            "R 2 8 50 100",
            "C 2 8 60 100",
            "B 2 12 75 100"),
        board.view().ownPieces().stream()
            .map(piece -> piece.type().letter() + " " + piece.stepsLeft() + " " + piece.hits() + " "
                + piece.type().buildTurns() + " " + piece.type().limit())
            .toList());
  }

  @Test
  void rule09BuildingTakesTheListedTimeOrAFifthMoreAfterRetooling() {
    assertEquals(List.of(5, 10), roundsThatFinishAnArmy(Board.of(COAST)));
    assertEquals(List.of(6, 11), roundsThatFinishAnArmy(Board.of(COAST, "retooling-delay")));
  }

  private static List<Integer> roundsThatFinishAnArmy(Board board) {
    return board.play("build 0101 A").afterRounds(12).reports(0, Report.Kind.BUILT).stream()
        .map(Report::round)
        .toList();
  }

  @Test
  void rule10ChangingProductForfeitsTheWorkButRepeatingItDoesNot() {
    Board board = Board.of(COAST, "city 0101 builds F in 2");

    assertEquals(2, board.play("build 0101 F").city("0101").turnsLeft());
    assertEquals(10, board.play("build 0101 A", "build 0101 F").city("0101").turnsLeft());
  }

  @Test
  void rule10ATurnCannotEndWhileACityHasNoProduct() {
    Board idle = Board.of(COAST);
    Board busy = idle.play("build 0101 A");

    assertEquals("product-needed", idle.refusal("end"));
    assertEquals(List.of(idle.city("0101")), idle.view().awaitingCities());
    assertTrue(idle.listed().contains("build 0101 B") && !idle.listed().contains("end"));
    assertTrue(busy.listed().contains("end") && !busy.listed().contains("build 0101 B"));
    assertEquals("no-such-city", idle.refusal("build 0107 A"));
  }

  @Test
  void rule11AFinishedPieceAppearsInItsCityAndMovesNextTurn() {
    Board board = Board.of("""
        +++++++
        +O+++X+
        +++++++
        city 0101 builds R in 1
        """).endTurn();

    assertEquals(
        "cruiser 1 at 0101, 8 of 8 hits, 0 steps left, awake", board.piece(1).toString());
    assertEquals(2, board.endTurn().piece(1).stepsLeft());
  }

  @Test
  void rule11APieceFinishedAtTheLimitIsLost() {
    Board board =
        Board.of(COAST, "city 0101 builds B in 1", "add 0101 B\n".repeat(100)).endTurn();

    assertEquals(102, board.view().ownPieces().size());
    assertEquals(75, board.city("0101").turnsLeft());
    assertEquals(
        List.of("Your city at 0101 scrapped a battleship, as you have as many as the rules allow."),
        board.losses());
  }

  @Test
  void rule39ASideWithNoCitiesAndNoArmiesHasLost() {
    String map = """
        .......
        .OAX.8.
        .......
        """;
    Board board = Board.when(map, Board.reported(0, Report.Kind.CITY_CAPTURED), "step 1 D");

    assertEquals(
        Optional.of(Outcome.of(List.of(0), List.of(2, 0))), board.state().outcome());
    assertEquals("game-over", board.refusal("build 0103 A"));
    assertEquals(List.of(), board.listed());
    assertFalse(
        Board.when(map.replace('8', '1'), Board.reported(0, Report.Kind.CITY_CAPTURED), "step 1 D")
            .isOver());
  }

  @Test
  void rule39TheGameStopsInTheMiddleOfStandingOrders() {
    String map = """
        ........
        .OA+X.D.
        ........
        """;
    Board board = Board.when(
        map + "city 0101 builds A\ncity 0104 builds A",
        Board::isOver,
        "step 1 D",
        "order 1 random",
        "stay 2",
        "order 2 direction A",
        "end",
        "end");

    assertEquals("0106", board.where(2));
  }

  @Test
  void rule39AFightThatFinishesBothSidesIsADraw() {
    Board board = Board.when("""
        .....
        .A5..
        .....
        add 0102 A
        """, Board.reported(0, Report.Kind.ATTACK_WON), "step 1 D");

    assertEquals(List.of(), board.winners());
  }

  @Test
  void rule39ASideMayResign() {
    assertEquals(List.of(1), Board.of(COAST).play("resign").winners());
    assertEquals(List.of(0), Board.of(COAST).endTurn().play("resign").winners());
    assertFalse(Board.of(COAST).listed().contains("resign"));
  }

  @Test
  void rule39TheRoundLimitAwardsTheGameToTheSideWithMoreCities() {
    Board ahead = Board.of(COAST.replace("A+", "AO"), "round-limit 2");

    assertFalse(ahead.afterRounds(1).endTurn().isOver());
    assertEquals(List.of(0), ahead.afterRounds(2).winners());
    assertEquals(2, ahead.afterRounds(2).state().round());
    assertEquals(List.of(), Board.of(COAST, "round-limit 2").afterRounds(2).winners());
  }

  @Test
  void anEnginesOptionsTravelWithItsGames() {
    Empire empire =
        Empire.of(20, 20).withRoundLimit(7).withRetoolingDelay(true).withSlowDamagedShips(true);
    EmpireView view = Board.EMPIRE.view(Board.EMPIRE.load(empire.save(empire.start(1))), 1);
    EmpireView plain = Board.of(COAST).view();

    assertEquals(OptionalInt.of(7), view.roundLimit());
    assertTrue(view.hasRetoolingDelay() && view.hasSlowDamagedShips());
    assertFalse(
        plain.roundLimit().isPresent() || plain.hasRetoolingDelay() || plain.hasSlowDamagedShips());
    assertThrows(IllegalArgumentException.class, () -> empire.withRoundLimit(0));
    assertThrows(LimitExceededException.class, () -> empire.withRoundLimit(1_000_001));
  }

  @Test
  void theHighestRoundLimitIsStillALimit() {
    Empire empire = Empire.of(20, 20).withRoundLimit(1_000_000);
    EmpireState start = empire.start(1);

    for (EmpireState state :
        List.of(start, empire.load(empire.save(start)), EmpireState.parse(start.picture()))) {
      assertEquals(OptionalInt.of(1_000_000), empire.view(state, 0).roundLimit());
    }
  }

  @Test
  void aGameWithoutALimitEndsAfterAMillionRounds() {
    assertTrue(Board.of(COAST, "round 1000000").afterRounds(1).isOver());
  }

  @Test
  void anEngineDescribesItsOptions() {
    assertEquals("Empire on a map of 60 by 100", Empire.standard().toString());
    assertEquals(
        "Empire on a map of 20 by 30, round limit 7, retooling delay, slow damaged ships",
        Empire.of(20, 30)
            .withRoundLimit(7)
            .withRetoolingDelay(true)
            .withSlowDamagedShips(true)
            .toString());
  }
}
