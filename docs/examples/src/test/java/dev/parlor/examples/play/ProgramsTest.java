package dev.parlor.examples.play;

import static dev.parlor.examples.play.Sessions.assertShowsInOrder;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.parlor.core.Games;
import dev.parlor.examples.play.dots.DotsProgram;
import dev.parlor.examples.play.empire.EmpireProgram;
import dev.parlor.examples.play.labyrinth.LabyrinthProgram;
import dev.parlor.examples.play.life.LifeProgram;
import dev.parlor.examples.play.solitaire.SolitaireProgram;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What the five programs have in common. */
class ProgramsTest {
  private static final List<Program> WITH_SEEDS = List.of(
      new DotsProgram(), new EmpireProgram(), new LabyrinthProgram(), new SolitaireProgram());

  @Test
  void aWrongOptionGetsTheSameAnswerEverywhere() {
    for (Program program : WITH_SEEDS) {
      assertShowsInOrder(refusal(program, "colour=red"), "there is no option \"colour\"", "seed");
      assertShowsInOrder(refusal(program, "seed="), "an option is written name=value");
      assertShowsInOrder(refusal(program, "file=\"\""), "an option is written name=value");
      assertShowsInOrder(refusal(program, "seed=x"), "seed must be a whole number");
      assertShowsInOrder(refusal(program, "SEED=1", "seed=2"), "seed is given twice");
    }
    assertShowsInOrder(refusal(new LifeProgram(), "seed=1"), "there is no option \"seed\"", "rule");
  }

  @Test
  void typedControlCharactersDoNotReachTheScreen() {
    for (Program program : List.<Program>of(new DotsProgram(), new SolitaireProgram())) {
      String screen = Sessions.run(program, "read no\007such\u009bfile\n");

      assertShowsInOrder(screen, "no?such?file");
      assertFalse(screen.contains("\007"), screen);
    }
  }

  static List<Arguments> twoMoves() {
    return List.of(
        Arguments.of(new DotsProgram(), "A 1M 2M\n"),
        Arguments.of(new EmpireProgram(), "jyfya"),
        Arguments.of(new LabyrinthProgram(), "4\n1\nAnn\n8 2\n"),
        Arguments.of(new SolitaireProgram(), "d2-d4 d5-d3\n"));
  }

  @ParameterizedTest
  @MethodSource("twoMoves")
  void aFileKeepsAnUnfinishedGameFromANewOne(Program program, String input, @TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("game.json");
    Sessions.run(program, input, "seed=1", "file=" + file);

    assertShowsInOrder(Sessions.run(program, "", "file=" + file), "Resuming the game in " + file);
    assertShowsInOrder(refusal(program, "seed=2", "file=" + file), "exists already");
    assertEquals(2, Games.readMatch(file).moves().size());

    Files.writeString(file, "a shopping list");
    assertShowsInOrder(refusal(program, "file=" + file), "cannot resume");
  }

  private static String refusal(Program program, String... options) {
    return assertThrows(IllegalArgumentException.class, () -> Sessions.run(program, "", options))
        .getMessage();
  }
}
