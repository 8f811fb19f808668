package dev.parlor.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.FormatException;
import dev.parlor.core.Game;
import dev.parlor.core.GameOptions;
import dev.parlor.core.GameType;
import dev.parlor.core.Games;
import dev.parlor.core.Match;
import dev.parlor.core.Tournament;
import dev.parlor.core.TournamentResult;
import dev.parlor.dots.Dots;
import dev.parlor.empire.Command;
import dev.parlor.empire.Empire;
import dev.parlor.empire.PieceType;
import dev.parlor.labyrinth.Labyrinth;
import dev.parlor.solitaire.Solitaire;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The four games together, as a server that has them all sees them. */
class GamesByNameTest {
  @Test
  void aFormsTextFieldsMakeAGame() {
    GameType type = Games.typeNamed("Labyrinth");
    GameOptions sized = GameOptions.of(type).with("size", "5");

    assertEquals(
        Games.parse("labyrinth(size=5,names=[Ann,\"B, B\"])"),
        type.create(sized.with("names", " [Ann, \"B, B\"] ")));
    assertEquals(
        "names must be a list such as [a,b], not \"Ann,Bo\"",
        assertThrows(FormatException.class, () -> sized.with("names", "Ann,Bo")).getMessage());
    assertThrows(FormatException.class, () -> Games.typeNamed("chess"));
  }

  @Test
  void aNameAloneMakesTheStandardGame() {
    List<String> names = Games.types().stream().map(GameType::name).toList();

    assertEquals(List.of("dots", "empire", "labyrinth", "solitaire"), names);
    assertEquals(
        List.of(Dots.standard(), Empire.standard(), Labyrinth.of(6, 2), Solitaire.english()),
        names.stream().map(Games::parse).toList());
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      labyrinth(players=3,names=[Ann,Bob]) | there are 3 players but 2 names
      labyrinth(size=4,wormholeCount=50)   | has room for 0 to 10 wormholes
      solitaire(vacancy=a1)                | has no hole a1
      solitaire(vacancy=d4,puzzle=5)       | give vacancy or puzzle, not both
      solitaire(layout=round)              | layout must be one of english, french
      empire(rows=5)                       | rows must be a whole number from 20 to 100
      """)
  void optionsThatDoNotFitAreRefusedWithTheCause(String text, String cause) {
    String message =
        assertThrows(FormatException.class, () -> Games.parse(text)).getMessage();

    assertTrue(message.contains(cause), message);
  }

  @Test
  void optionsThatTheStartShowsNeedNoNewVersionOfTheSave() {
    for (Game<?, ?, ?> game : Stream.of(
            "dots(rows=5,columns=5,firstPlayer=1)",
            "empire(rows=20,columns=20,retoolingDelay=true)",
            "labyrinth(names=[Ann,Bob],sideExit=true)",
            "solitaire(layout=french,finish=e7)")
        .<Game<?, ?, ?>>map(Games::parse)
        .toList()) {
      assertTrue(
          Match.start(game, 1).save().startsWith("{\"format\":\"parlor-match\",\"version\":1,"));
    }
  }

  @Test
  void aClientIsNotToldTheWormholeCount() {
    Match<?, ?, ?> match = Match.start(Games.parse("labyrinth(size=32,wormholeCount=777)"), 1);

    assertTrue(match.save().contains("wormholeCount=777"));
    assertFalse((match.clientJson(0) + match.spectatorJson()).contains("777"));
  }

  @Test
  void resultsOnBoardsThatSaveInDifferentVersionsDoNotMerge() {
    Tournament<?, ?, ?> small = Tournament.of(Solitaire.triangle(5), 1).withLevel("a", "beginner");
    Tournament<?, ?, ?> large = Tournament.of(Solitaire.triangle(6), 1).withLevel("a", "beginner");

    assertThrows(IllegalArgumentException.class, () -> small.run(0, 1).merge(large.run(1, 2)));
    assertThrows(IllegalArgumentException.class, () -> large.resume(small.run(1), 0, 2));
  }

  @Test
  void anEmperorWhoOnlyRepeatsBuildForfeitsRatherThanDraws() {
    TournamentResult result = Tournament.of(Empire.of(20, 20), 1)
        .withBot(
            "staller",
            seed -> view -> Command.build(view.ownCities().get(0).square(), PieceType.ARMY))
        .withLevel("beginner", "beginner")
        .withMoveLimit(500)
        .run(4);

    assertEquals(4, result.standing("staller").forfeitCount());
    assertEquals(0, result.cappedCount());
  }
}
