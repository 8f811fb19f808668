package dev.parlor.labyrinth;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.labyrinth.Announcement.Kind;
import dev.parlor.labyrinth.Waypoint.Arrival;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Rules 15 to 20. Each test puts the player on one of the numbered squares of the same map. */
class SteppingRulesTest {
  private static final String MAP = """
      +--------+--------+--------+--------+--------+
      | L :1     R> :2    R> $     Rv :3    L      |
      +        +        +        +        +        +
      | L        L :4     L      | Rv :5    D :6   |
      +        +        +        +        +        +
      | F :7   | W1>2 :8  L :9     D :10    R^     |
      +        +        +        +        +        +
      | L        L :12    W2>3     W4>4     L :13  |
      +        +        +        +        +        +
      | A        L *      W3>1     L        E      |
      +--------+--------+--------+--------+--------+
      """;

  private static Play from(int mark, String legend) {
    return Play.on(MAP.replace(":" + mark + " ", "@1 ").replaceAll(":\\d+", "") + legend);
  }

  private static Square landing(int mark, String step) {
    return from(mark, "").then(step).square(0);
  }

  @Test
  void rule15AWallCostsTheMoveAndNothingElseHappens() {
    assertEquals(Square.of(1, 2), landing(2, "up"), "the river does not carry");
    assertEquals(Square.of(3, 2), landing(8, "left"), "the wormhole does not fire");

    Play inForest = from(7, "@1 false treasure").then("right");
    assertEquals(List.of(Kind.BUMPED), inForest.kinds());
    assertTrue(inForest.state.isCarrying(0));
    assertEquals(2, inForest.view(0).movesLeft());
  }

  @Test
  void rule16ARiverCarriesOneSquareDownstreamButNotAStepUpstream() {
    assertEquals(Square.of(1, 3), landing(4, "up"));
    assertEquals(Square.of(1, 4), landing(2, "right"), "along the flow, two squares");
    assertEquals(Square.of(3, 4), landing(5, "down"), "unless the Delta comes first");
    assertEquals(Square.of(1, 3), landing(3, "left"), "upstream");
  }

  @Test
  void rule17AStepIsUpstreamOnlyFromTheSquareThatTheRiverFlowsInto() {
    assertEquals(Square.of(2, 4), landing(10, "up"), "from its own Delta");
    assertEquals(Square.of(3, 4), landing(6, "left"), "from another Delta");
    assertEquals(Square.of(2, 5), landing(10, "right"), "from another river");
    assertEquals(
        Square.of(2, 4), from(6, "").then("up", "left").square(0), "against the flow at a bend");
  }

  @Test
  void rule18NothingDriftsAndADeltaCarriesNobody() {
    assertEquals(Square.of(3, 4), landing(9, "right"));
    assertEquals(Square.of(2, 2), landing(2, "down"));

    Play waiting = from(2, "").then("pass", "pass");
    assertEquals(Square.of(1, 2), waiting.square(0));
    assertTrue(waiting.state.treasures().contains(Square.of(1, 3)));
  }

  @Test
  void rule19AWormholeJumpsOnceToTheNextInItsCycle() {
    Play play = from(12, "");

    assertEquals(Square.of(4, 3), play.then("up").square(0));
    assertEquals(Square.of(3, 2), play.then("down").square(0));
  }

  @Test
  void rule19ACycleOfOneIsAnnouncedLikeAnyWormhole() {
    Play play = from(13, "").then("left");

    assertEquals(Square.of(4, 4), play.square(0));
    assertEquals(from(9, "").then("left").heard(), play.heard());
  }

  @Test
  void rule20ATreasureOnASquarePassedThroughIsNeitherAnnouncedNorTaken() {
    Play play = from(2, "").then("right");

    assertEquals(List.of(Kind.MOVED), play.kinds());
    assertFalse(play.state.isCarrying(0));
  }

  @Test
  void thePathShowsWhatThePlayerNeverSaw() {
    assertEquals(
        List.of(
            new Waypoint(Square.of(1, 1), Arrival.PLACED),
            new Waypoint(Square.of(1, 2), Arrival.STEPPED),
            new Waypoint(Square.of(1, 3), Arrival.CARRIED),
            new Waypoint(Square.of(2, 3), Arrival.STEPPED),
            new Waypoint(Square.of(2, 2), Arrival.STEPPED),
            new Waypoint(Square.of(3, 2), Arrival.STEPPED),
            new Waypoint(Square.of(4, 3), Arrival.TELEPORTED)),
        from(1, "").then("up", "right", "down", "left", "down").state.path(0));
  }
}
