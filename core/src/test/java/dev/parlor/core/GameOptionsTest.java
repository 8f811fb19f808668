package dev.parlor.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GameOptionsTest {
  private final GameOptions options = GameOptions.of(new RaceType()).with("players", 2);

  @Test
  void spaceAroundWhatWasTypedInAFormDoesNotMatter() {
    assertEquals(
        "race(goal=5,track=hilly,muddy=true)",
        GameOptions.of(Games.typeNamed("race "))
            .with("goal", " 5")
            .with("track", "Hilly ")
            .with("muddy", "true\n")
            .toString());
  }

  @Test
  void aDefaultsTextFillsAFormsFieldWithoutQuotes() {
    assertEquals(
        Optional.of("Ann Lee"),
        GameOption.text("host", "Who hosts.").withDefault("Ann Lee").defaultText());
    assertEquals(
        Optional.of("[\"Ann Lee\",Bo]"),
        GameOption.list("names", "Who plays.")
            .withDefault(List.of("Ann Lee", "Bo"))
            .defaultText());
  }

  @Test
  void anOptionIsReadOnlyAsItsOwnKind() {
    assertEquals(Optional.of(2), options.number("players"));
    assertEquals(
        "the option players is a number, not a choice or a text",
        assertThrows(IllegalArgumentException.class, () -> options.text("players"))
            .getMessage());
    assertThrows(IllegalArgumentException.class, () -> options.flag("players"));
    assertThrows(IllegalArgumentException.class, () -> options.list("players"));
  }
}
