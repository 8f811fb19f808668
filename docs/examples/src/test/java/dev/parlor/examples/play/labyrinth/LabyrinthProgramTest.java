package dev.parlor.examples.play.labyrinth;

import static dev.parlor.examples.play.Sessions.assertShowsInOrder;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.parlor.core.Match;
import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.ScriptedTerminal;
import dev.parlor.examples.play.Sessions;
import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Labyrinth;
import dev.parlor.labyrinth.LabyrinthState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabyrinthProgramTest {
  private static final Labyrinth RULES = Labyrinth.of(4, 2);

  private Path folder;
  private Path file;

  @BeforeEach
  void saveADrawnMaze(@TempDir Path folder) throws IOException {
    this.folder = folder;
    this.file = folder.resolve("game.json");
    Match.from(RULES, LabyrinthState.parse("""
            +------+------+------+------+
            | L @1   A      L      L @2 |
            +      +------+      +      +
            | L      R>     D *    E    |
            +      +      +      +      +
            | L      L      L      L    |
            +      +      +      +      +
            | F      L      L      L    |
            +------+------+------+------+
            @1 "Ann"
            @2 "Bob"
            """)).write(file);
  }

  @Test
  void asksForTheSizeThePlayersAndTheirNamesAndThenForEachTurn() {
    String screen = run("5\n2\nAnn\nBob\n8\n8\n8\n", "seed=1");

    assertShowsInOrder(
        screen,
        "Size",
        "Number of players",
        "player 1",
        "player 2",
        "Ann is ",
        "Move 1 of 3",
        "Ann steps up",
        "Move 3 of 3",
        "Bob is ",
        "Move 1 of 3");
  }

  @Test
  void theSeedGivesTheLibrarysMaze() {
    Labyrinth game = Labyrinth.of(4, List.of("B, B")).withSideExit(true);

    assertShowsInOrder(
        run("resign\n", "size=4", "names=[\"B, B\"]", "sideExit=true", "seed=9"),
        game.play(game.start(9), Action.resign()).picture());
  }

  @Test
  void aWrongAnswerIsExplainedAndAskedAgain() {
    assertShowsInOrder(
        run("big\n33\n\n0\n2\nAnn\nAnn\n" + "x".repeat(101) + "\n\n8 8 8\n", "seed=1"),
        "\"big\"",
        "Size",
        "33",
        "Size",
        "Number",
        "Number",
        "two players are named \"Ann\"",
        "length of a name",
        "Player 2 is ");
  }

  @Test
  void theKeypadStepsShootsBuildsAndBreaksUntilTheTrueTreasureIsOut() {
    assertShowsInOrder(
        run("6 5 6 14\n0\n2 2 6\n", "file=" + file),
        "Ann steps right and is in the Arsenal.",
        "Ann shoots right and kills Bob.",
        "Ann builds a wall on the left.",
        "Bob is dead and misses a turn.",
        "Ann breaks the wall below.",
        "Ann steps down and is in a delta.",
        "Ann finds a treasure and picks it up.",
        "Ann has carried out the true treasure and wins!",
        "won by @1");
  }

  @Test
  void badInputCostsNoMove() throws IOException {
    String screen = run("\n7\n5\nx\n59\nxyzzy\n54\nHELP\r\n Step  Right \nq\n8\n", "file=" + file);

    assertShowsInOrder(
        screen, "Sorry, that is no command.", "Sorry, cannot shoot", "A turn is three moves.");
    assertEquals("[step right]", savedMoves(file));
  }

  @Test
  void theMapShowsOnlyWhatWasHeard() {
    String screen = run("6\nm\n", "file=" + file);

    assertShowsInOrder(screen, "A @ :");
    assertFalse(screen.contains("*"), screen);
  }

  @Test
  void aGameContinuesFromItsFile() {
    run("6\n", "file=" + file);

    assertShowsInOrder(run("", "file=" + file), "Ann steps right", "Move 2 of 3");
  }

  @Test
  void aFailedSaveAsksForAnotherFileAndOverwritesNone() throws IOException {
    Path other = folder.resolve("other.json");
    String screen = run(
        "8\nsave\n" + file + "\n" + other + "\n",
        "size=4",
        "names=[Ann]",
        "seed=1",
        "file=" + file.resolve("below-a-file"));

    assertShowsInOrder(screen, "cannot save the game", "exists already", "Saved in " + other);
    assertEquals("[step up]", savedMoves(other));
    assertEquals("[]", savedMoves(file));
  }

  @Test
  void botsTakeAnySeatAndPlayOnWhenThePeopleHaveLeft() {
    assertShowsInOrder(
        run("4\n3\nbot\nAnn\nBOT\nr\n", "seed=2", "level=intermediate"),
        "Bot 1 steps",
        "Ann resigns.",
        "Bot 3 steps",
        "wins!");
  }

  @Test
  void inATerminalKeysActAtOnceAndCtrlCKeepsTheGame() throws IOException {
    // A shot that is cancelled, a shot, a resignation that is not confirmed, and a pass.
    ScriptedTerminal terminal = new ScriptedTerminal("6" + "5x" + "58" + "rn" + "py");

    assertThrows(
        Console.EndOfInput.class,
        () -> new LabyrinthProgram().run(terminal, List.of("file=" + file)));
    assertEquals("[step right, shoot up, pass]", savedMoves(file));
  }

  @Test
  void aKeyStopsBotsThatPlayOnTheirOwn() throws IOException {
    Path bots = folder.resolve("bots.json");

    new LabyrinthProgram()
        .run(new ScriptedTerminal("q"), List.of("size=9", "names=[bot]", "seed=1", "file=" + bots));

    assertEquals(1, Match.read(RULES, bots).moves().size());
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      colour=red                | no option "colour"
      size=3                    | size
      size                      | size
      seed=x                    | whole number
      level=wizard              | beginner
      names=[Ann,Ann]           | two players are named
      names=[Ann] players=2     | 2 players but 1 names
      size=4 wormholeCount=11   | 0 to 10 wormholes
      """)
  void aWrongOptionIsRefusedBeforeAnyQuestion(String options, String cause) {
    assertShowsInOrder(refusal(options.split(" ", -1)), cause);
  }

  @Test
  void aFileIsNeverReplacedByANewGame() throws IOException {
    assertShowsInOrder(refusal("size=5", "file=" + file), "exists already");

    Files.writeString(file, "a shopping list");
    assertShowsInOrder(refusal("file=" + file), "cannot resume");
  }

  private static String run(String input, String... options) {
    return Sessions.run(new LabyrinthProgram(), input, options);
  }

  private static String refusal(String... options) {
    return assertThrows(IllegalArgumentException.class, () -> run("", options)).getMessage();
  }

  private static String savedMoves(Path file) throws IOException {
    return Match.read(RULES, file).moves().toString();
  }
}
