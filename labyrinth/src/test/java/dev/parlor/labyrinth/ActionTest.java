package dev.parlor.labyrinth;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.FormatException;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ActionTest {
  @ParameterizedTest
  @CsvSource({
    "8, step up",
    "6, step right",
    "2, step down",
    "4, step left",
    "5 4, shoot left",
    "1 2, build down",
    "0 6, break right",
    "58, shoot up",
    "Left, step left",
    "'  BREAK \t Up ', break up",
    "Pass, pass",
    "resign, resign"
  })
  void parsesFromWordsAndKeypadCodes(String text, String words) {
    assertEquals(words, Action.parse(text).toString());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "5", "7", "8 8", "shoot", "step north", "pass up", "step up now"})
  void anythingElseIsRefusedByName(String text) {
    String message =
        assertThrows(FormatException.class, () -> Action.parse(text)).getMessage();

    assertTrue(message.startsWith("\"" + text + "\" is no action"), message);
  }

  @Test
  void tellsItsTypeAndDirection() {
    assertEquals(Action.Kind.BREAK, Action.parse("0 4").kind());
    assertEquals(Optional.of(Direction.LEFT), Action.parse("0 4").direction());
    assertEquals(Optional.empty(), Action.pass().direction());
  }
}
