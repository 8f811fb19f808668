package dev.parlor.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GamesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "race",
        "race()",
        "race(goal=20,players=2)",
        " Race ( PLAYERS = 2 , track = Hilly , muddy = TRUE )\r\n",
        "race(goal=\"20\")"
      })
  void caseSpacesAndDefaultsDoNotMatter(String text) {
    assertEquals(Race.of(2, 20), Games.parse(text));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      chess                  | no game is named "chess"; the games installed are [race]
      race(laps=2)           | race has no option "laps"; its options are [players, goal, track, muddy]
      race(players=11)       | players must be a whole number from 1 to 10, not "11"
      race(players=[1])      | players must be a whole number from 1 to 10, not "[1]"
      race(track=icy)        | track must be one of flat, hilly, not "icy"
      race(muddy=1)          | muddy must be one of true, false, not "1"
      race(goal=5,goal=6)    | goal is given twice
      race(goal)             | expected "=" and a value for "goal", found ")"
      race(goal=5            | expected a comma or ")", found the end of the line
      race(goal="5)          | expected a word, or text between double quotes, found ""5)"
      race race              | expected the end of the line, found "race"
      ``                     | expected a game's name, found the end of the line
      """)
  void aMistakeIsRefusedWithTheChoices(String text, String reason) {
    assertEquals(
        reason, assertThrows(FormatException.class, () -> Games.parse(text)).reason());
  }

  @Test
  void aHugeTextIsRefused() {
    assertThrows(LimitExceededException.class, () -> Games.parse("race" + " ".repeat(70_000)));
  }

  @Test
  void aLobbyCanListTheOptions() {
    GameType race = Games.types().get(0);
    GameOption players = race.options().get(0);

    assertEquals("race", race.name());
    assertEquals(GameOption.Kind.NUMBER, players.kind());
    assertEquals(
        List.of(OptionalInt.of(1), OptionalInt.of(10)), List.of(players.least(), players.most()));
    assertEquals(Optional.of("2"), players.defaultText());
    assertEquals(List.of("flat", "hilly"), race.options().get(2).choices());
  }

  @Test
  void aMatchIsSavedInVersion1UnlessItsOptionsNeedTheGamesText() {
    assertTrue(Match.start(Race.of(2, 20), 1).save().contains("\"version\":1,\"start\""));
    assertTrue(Match.start(Race.of(2, 30), 1)
        .save()
        .contains("\"version\":2,\"game\":\"race(players=2,goal=30)\""));
  }

  @Test
  void aVariantUnderAnotherNameDoesNotTakeOverTheSavesOfItsGame() {
    GameType race = new RaceType();
    GameType marathon = new GameType() {
      @Override
      public String name() {
        return "marathon";
      }

      @Override
      public List<GameOption> options() {
        return List.of();
      }

      @Override
      public Game<?, ?, ?> create(GameOptions options) {
        return Race.of(2, 4200);
      }
    };

    assertEquals(Optional.of(race), Games.typeAmong(List.of(marathon, race), Race.class));
    assertEquals(Optional.of(marathon), Games.typeAmong(List.of(marathon), Race.class));
  }

  @Test
  void aMatchOfAGameThatIsNotInstalledIsRefusedByName() {
    String save = Match.start(Race.of(2, 20), 1).save().replace("parlor-race", "parlor-chess");

    assertEquals(
        "$.start: no game that is installed opens this \"parlor-chess-state\"; the games installed are [race]",
        assertThrows(FormatException.class, () -> Games.loadMatch(save)).getMessage());
  }

  @Test
  void aKeyThatAHostAddedToAVersion1SaveIsStillIgnored() {
    Match<?, ?, ?> match = Match.start(Race.of(2, 20), 1);
    String labeled = match.save().replace("\"start\"", "\"game\":17,\"start\"");

    assertEquals(match, Match.load(Race.of(2, 20), labeled));
    assertEquals(match, Games.loadMatch(labeled));
  }

  @Test
  void aVersion2SaveWithoutItsGameIsRefused() {
    String save = Match.start(Race.of(2, 30), 1).save().replace("\"game\"", "\"lost\"");

    assertThrows(FormatException.class, () -> Games.loadMatch(save));
  }

  @Test
  void aWordWithCombiningMarksNeedsNoQuotes() {
    assertEquals(
        "track must be one of flat, hilly, not \"Zoe\u0308\"",
        assertThrows(FormatException.class, () -> Games.parse("race(track=Zoe\u0308)"))
            .reason());
  }
}
