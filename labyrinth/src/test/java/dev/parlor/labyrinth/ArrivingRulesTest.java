package dev.parlor.labyrinth;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.Outcome;
import dev.parlor.labyrinth.Announcement.Kind;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Rules 21 to 25. */
class ArrivingRulesTest {
  private static final String MAP = """
      +------+------+------+------+
      | L      F $    L      A    |
      +      +      +      +      +
      | E      L @1   L *    L    |
      +      +      +      +      +
      | L      L $    L      L    |
      +      +      +      +      +
      | L      L      L      L    |
      +------+------+------+------+
      """;

  @Test
  void rule21TheSquaresOwnEffectComesBeforeItsTreasure() {
    Play play = Play.on(MAP).then("right", "left", "up");

    assertEquals(
        List.of(Kind.MOVED, Kind.ROBBED, Kind.TREASURE_TAKEN, Kind.TURN_BEGAN), play.kinds());
    assertTrue(play.state.treasures().contains(play.state.trueTreasure()));
  }

  @Test
  void rule22RobbersHideATreasureOnAnyFreeSquareButTheExitEvenTheForest() {
    Set<Square> hidingPlaces = new HashSet<>();
    for (int seed = 0; seed < 200; seed++) {
      Play play = Play.on(MAP.replace("F $", "F"), seed).then("right", "left", "up");
      hidingPlaces.add(play.state.trueTreasure());
      assertEquals(play.state.trueTreasure().equals(Square.of(1, 2)), play.state.isCarrying(0));
    }

    assertEquals(14, hidingPlaces.size());
    assertFalse(hidingPlaces.contains(Square.of(2, 1)));
    assertFalse(hidingPlaces.contains(Square.of(3, 2)));
  }

  @Test
  void rule23TheTrueTreasureWinsAtTheExit() {
    Play play = Play.on(MAP).then("right", "left", "left");

    assertEquals(List.of(Kind.MOVED, Kind.TRUE_TREASURE), play.kinds());
    assertEquals(Optional.of(Outcome.of(List.of(0), List.of(1))), play.state.outcome());
  }

  @Test
  void rule23AFalseTreasureIsRemovedAndThePlayerPlaysOn() {
    Play play = Play.on(MAP).then("down", "up", "left");

    assertEquals(List.of(Kind.MOVED, Kind.FALSE_TREASURE, Kind.TURN_BEGAN), play.kinds());
    assertEquals(2, Mazes.treasureCount(play.state));
    assertEquals(Square.of(2, 1), play.square(0));
  }

  @Test
  void rule24EmptyHandsPickUpATreasureAndASecondStaysWhereItIs() {
    Play play = Play.on(MAP);
    assertEquals(List.of(Kind.MOVED, Kind.TREASURE_TAKEN), play.then("down").kinds());
    assertEquals(2, play.view(0).movesLeft());

    assertEquals(Kind.TREASURE_LEFT, play.then("right", "up").kinds().get(1));
    assertEquals(List.of(Square.of(1, 2), Square.of(2, 3)), play.state.treasures());
  }

  @Test
  void rule25ATreasureFoundInTheForestCanBeCarriedAway() {
    Play play = Play.on(MAP).then("up", "pass", "left");

    assertTrue(play.state.isCarrying(0));
  }
}
