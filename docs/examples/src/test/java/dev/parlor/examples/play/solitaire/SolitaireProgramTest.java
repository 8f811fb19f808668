package dev.parlor.examples.play.solitaire;

import static dev.parlor.examples.play.Sessions.assertShowsInOrder;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.hash.Hashing;
import dev.parlor.core.Match;
import dev.parlor.examples.play.ScriptedTerminal;
import dev.parlor.examples.play.Sessions;
import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.Solitaire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolitaireProgramTest {
  @TempDir
  Path directory;

  private String run(String input, String... arguments) {
    return Sessions.run(new SolitaireProgram(directory), input, arguments);
  }

  @Test
  void aPlayerLearnsWhichJumpLostAndTakesItBack() {
    assertShowsInOrder(
        run("""
            d2-d4 d5-d3 b4-d4
            Can I still win?
            d3-d5
            f4-d4
            win
            undo 2
            win
            quit
            """),
        "32 pegs. Leave the last in d4.",
        "Yes, you can still win.",
        "No, you cannot win. The game was lost by d3-d5; \"undo 2\" takes it back.",
        "29 pegs.",
        "Yes, you can still win.",
        "Your moves were: d2-d4 d5-d3 b4-d4");
  }

  @Test
  void hintsLeadToAWin() {
    Session session = Session.open(new ScriptedTerminal(""), List.of("layout=triangle", "side=6"));
    while (!session.match().isOver()) {
      session.play(Jump.parseChain(session.hint().replace("Try ", "").replace(".", "")));
    }
    assertEquals("1 peg. You win!", session.status());
    assertEquals("You have won.", session.hint());
  }

  @Test
  void aSolutionCanBeTypedBack() {
    String[] options = {"layout=triangle", "finish=exactly a2 a3"};
    String screen = run("solve\n", options);
    assertShowsInOrder(screen, "Leave just [a2, a3].", "This wins: ");

    String moves =
        screen.lines().filter(line -> line.startsWith("This wins")).findFirst().orElseThrow();
    assertShowsInOrder(run(moves.replace("This wins: ", ""), options), "2 pegs. You win!");
  }

  @Test
  void aStartWithoutASolutionBlamesNoJump() {
    assertShowsInOrder(
        run("a3-a1\nhint\n", "layout=triangle", "side=4"), "This start has no solution.");
  }

  @Test
  void aSeedPicksThePuzzle() {
    assertShowsInOrder(
        run("new puzzle=6 seed=7\n"),
        "This is the puzzle of seed=7.",
        Solitaire.english().withPuzzle(6).start(7).picture(true));
    assertFalse(run("", "layout=french").contains("puzzle"));
  }

  @Test
  void theArrowsAndEnterJumpAndUUndoes() {
    // The cursor starts on b4, and these keys take the peg in a3 to a1.
    assertShowsInOrder(
        run("keys\n48\n88\nuuq", "layout=triangle"),
        "4   o[o]o o",
        "3   [*]o o",
        "1     [o]",
        "13 pegs.",
        "Yes, you can still win.",
        "14 pegs.",
        "Sorry, no jump has been played.");
  }

  @Test
  void aRefusedLineChangesNothing() {
    assertShowsInOrder(
        run("""
            D2 - D4
            f3-d3 a1-a3
            d2
            undo 5
            undo all
            new layout=round
            new puzzle=2 grade=x
            read no-such-board.txt
            draw
            look-up
            dance
            """),
        "the English board has no hole a1",
        "is not a jump",
        "undo can take back 1 at most",
        "undo takes a number",
        "layout must be one of english, french",
        "grade must be a whole number",
        "no-such-board.txt",
        "name a file",
        "run generate-board-files first.",
        "help lists them",
        "Your moves were: d2-d4\n");
  }

  @Test
  void wrongOptionsAreRefusedByName() {
    for (String option : List.of("triangle", "colour=red", "seed=x", "side=6")) {
      String message =
          assertThrows(IllegalArgumentException.class, () -> run("", option)).getMessage();
      assertShowsInOrder(message, option.replaceAll("=.*", ""));
    }
  }

  @Test
  void aSavedGameGoesOnWithItsHistory() {
    Path file = directory.resolve("my game.json");
    run("a3-a1\nsave " + file, "layout=triangle");

    assertShowsInOrder(run("new file=\"" + file + "\"\nundo"), "32 pegs.", "13 pegs.", "14 pegs.");
  }

  @Test
  void theFileFollowsItsGameAndNoOther() throws IOException {
    Path file = directory.resolve("game.json");
    run("a3-a1\nc3-a3\nundo\nnew\nd2-d4", "layout=triangle", "file=" + file);

    assertEquals("[a3-a1]", Match.read(Solitaire.english(), file).moves().toString());
    assertShowsInOrder(run("restart", "file=" + file), "13 pegs.", "14 pegs.");
  }

  @Test
  void aFileIsReplacedOnlyOnAYes() throws IOException {
    Path file = Files.writeString(directory.resolve("board.txt"), "oo.\n");

    assertShowsInOrder(
        run("draw " + file + "\nn\nread " + file + "\na1-c1"), "Nothing was written.", "You win!");
    run("draw " + file + "\ny");
    assertEquals(Solitaire.english().start(0).toSvg(), Files.readString(file));
  }

  @Test
  void theManualsCommandWritesTheOriginalsFiles() throws IOException {
    assertShowsInOrder(run("", "generate-board-files"), "Wrote 1,679,072 boards");
    byte[] file = Files.readAllBytes(directory.resolve("Winning-Boards-With-Middle"));
    assertEquals(
        "553bfbba9c5a35a505c683f56d9cd0542a5c96bf0e6ec7b5b36bd2a3a24d6d14",
        Hashing.sha256().hashBytes(file).toString());

    assertShowsInOrder(
        run("d2-d4 d5-d3 b4-d4\nlook-up\nd3-d5\nlook-up"), "The files list", "do not list");
  }
}
