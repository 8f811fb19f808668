package dev.parlor.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.TournamentResult;
import dev.parlor.dots.DotsBot;
import org.junit.jupiter.api.Test;

class PlayoutBotTest {
  @Test
  void itPlaysLegallyAndLosesToTheAdvancedLevel() {
    TournamentResult result = PlayoutBot.against(DotsBot.Level.ADVANCED, 10);

    assertEquals(0, result.forfeitCount());
    assertTrue(result.standing("advanced").winRate() > 0.5, result.toString());
  }
}
