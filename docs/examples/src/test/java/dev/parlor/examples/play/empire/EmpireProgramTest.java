package dev.parlor.examples.play.empire;

import static dev.parlor.examples.play.Sessions.assertShowsInOrder;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.common.collect.ObjectArrays;
import dev.parlor.core.Match;
import dev.parlor.empire.Command;
import dev.parlor.empire.Empire;
import dev.parlor.empire.EmpireState;
import dev.parlor.empire.EmpireView;
import dev.parlor.empire.Square;
import dev.parlor.examples.play.Sessions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EmpireProgramTest {
  private static final Empire EMPIRE = Empire.standard();

  /** The player has army 1, and transport 2 with army 3 aboard. The computer is far away. */
  private static final String HARBOR = """
      ....................
      .O+A++++..........X.
      .++++++.............
      ...T................
      ....................
      city 0101 builds B
      add 0303 A
      """;

  @TempDir
  Path folder;

  private Path file() {
    return folder.resolve("war.json");
  }

  private String run(String keys, String... options) {
    return Sessions.run(new EmpireProgram(), keys, ObjectArrays.concat(options, "file=" + file()));
  }

  private String runFrom(String scenario, String keys) throws IOException {
    Match.from(EMPIRE, EmpireState.parse(scenario)).write(file());
    return run(keys);
  }

  private Match<EmpireState, Command, EmpireView> saved() throws IOException {
    return Match.read(EMPIRE, file());
  }

  /** Returns the commands of the saved game. */
  private List<String> commands() throws IOException {
    return saved().moves().stream().map(Command::toString).toList();
  }

  @Test
  void aNewGameAsksForAProductAndPlaysOnUntilTheFirstArmy() {
    assertShowsInOrder(
        run("ma", "seed=1"),
        "A new war begins, against the expert computer.",
        "Your orders? m",
        "build? a",
        "Round 6, army 1 at",
        "Saved in");
  }

  @Test
  void leavingInMidTurnSavesAndTheNextStartResumes() throws IOException {
    runFrom(HARBOR, "mdoq");

    assertShowsInOrder(
        run("m", "level=beginner"), "goes on, against the beginner", "transport 2 at 0303");
    assertEquals(List.of("step 1 D"), commands());
  }

  @Test
  void theComputerGetsOneFreeMoveOrMany() throws IOException {
    assertShowsInOrder(
        run("n\n0\nn\n12\na\nc\nr\nq\n", "seed=1", "rows=20", "columns=30"),
        "1 to 500 free moves",
        "has had 12 free moves",
        "has had 1 free move.",
        "It is round 3.");
    assertEquals(
        List.of("grant 12", "grant 1"),
        commands().stream().filter(command -> command.startsWith("grant")).toList());
  }

  @Test
  void aFreeMoveDoesNotCostThePlayerTheirOwn() throws IOException {
    runFrom(HARBOR, "cd  ");

    assertEquals(List.of("step 1 D", "stay 2", "stay 3", "grant 1"), commands().subList(0, 4));
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 0", "1, 10, 0", "4, 40, 0", "5, 0, 30", "9, 40, 30"})
  void theSectorsAreThoseOfTheManual(int sector, int top, int left) {
    assertEquals(
        new MapWindow(top, left, 20, 70),
        MapWindow.sector(EMPIRE.view(EMPIRE.start(1), 0), sector));
  }

  @Test
  void aSectorAndTheWholeMapArePrintedWithRulers() {
    String screen = run("p9t", "seed=1");

    assertShowsInOrder(
        screen, "? 9\n   30        40", "\n40", "\n59", "? t\n   00", "90\n00", "\n59");
    assertFalse(Files.exists(file()), "a game without a move is not saved");
  }

  @ParameterizedTest
  @CsvSource({
    "md, step 1 D",
    "m6, step 1 D",
    "'m ', stay 1",
    "ms, order 1 sentry",
    "mr, order 1 random",
    "mid, order 1 direction D",
    "msg, order 2 fill",
    "msk, wake-cargo 2",
    "mwy, step 1 W",
    "jdds, order 1 sentry",
    "jddl, order 1 random",
    "jddk, order 1 awake",
    "jddix, order 1 direction X",
    "jddmddch, order 1 move 0206",
    "jccs, order 2 sentry",
    "js, city 0101 sentry",
    "jic, city 0101 direction C",
    "jmddh, city 0101 move 0103",
    "jyf, build 0101 F",
    "mjaayt, build 0101 T"
  })
  void eachKeyGivesItsCommand(String keys, String command) throws IOException {
    runFrom(HARBOR, keys);

    assertEquals(command, commands().get(commands().size() - 1));
  }

  @Test
  void aCostlyKeyIsPlayedOnlyIfConfirmed() throws IOException {
    String screen = runFrom("""
        ........
        .OAA..X.
        ..T.....
        ........
        city 0101 builds B
        add 0202 A
        add 0101 A
        """, "mwndnssqnss n");

    assertShowsInOrder(
        screen,
        "0002 would destroy this piece",
        "0103 would attack your own piece",
        "Docking would destroy the armies aboard",
        "Waiting here would destroy this piece");
    assertEquals(5, saved().view(0).ownPieces().size());
  }

  @Test
  void aRoundThatWouldCostAFighterOnSentryWaits() throws IOException {
    String screen =
        runFrom(".......\n.OF..X.\n.......\ncity 0101 builds B\npiece 0102 fuel 2", "msjkoa");

    assertShowsInOrder(
        screen, "Ending the round loses your fighter 1", "Order given at 0102: awake");
    assertEquals(Square.parse("0101"), saved().view(0).piece(1).orElseThrow().square());
  }

  @Test
  void questionsAndRefusalsAreAnswered() throws IOException {
    assertShowsInOrder(
        runFrom(HARBOR, "#hmg#hs?jw?yh#r"),
        "Type M to move",
        "rounds to build",
        "Sorry, ",
        "QWEADZXC step",
        "stay put",
        "Your transport 2 at 0303, 3 of 3 hits, carrying 1 of 6",
        "Sorry, you have nothing at 0203.",
        "Sorry, you have no city at 0203.",
        "leave the editor",
        "It is round 1.");
  }

  @Test
  void theCursorStopsAtTheBorderOfTheMap() throws IOException {
    assertShowsInOrder(runFrom(HARBOR, "jqqq?"), "Sorry, you have nothing at 0000.");
  }

  @Test
  void aFinishedGameNamesItsWinnerAndMakesWayForANewOne() throws IOException {
    assertShowsInOrder(
        runFrom(".......\n.OO..X.\n.......\nround-limit 1", "maa"), "You have won in round 1.");
    assertShowsInOrder(run("q", "seed=1"), "A new war begins");
  }

  @Test
  void aSaveThatFailsAsksForAnotherFile() throws IOException {
    Path blocked = Files.createFile(folder.resolve("plain")).resolve("war.json");
    String screen = Sessions.run(
        new EmpireProgram(),
        "jyfoq\n" + folder + "\n" + file() + "\n",
        "seed=1",
        "file=" + blocked);

    assertShowsInOrder(screen, "cannot save the game", "exists already", "Saved in " + file());
    assertEquals(1, commands().size());
  }

  @ParameterizedTest
  @CsvSource({
    "seed=x, whole number",
    "rows, name=value",
    "rows=5, rows",
    "color=red, roundLimit",
    "level=god, beginner"
  })
  void aWrongOptionIsExplained(String option, String explanation) {
    assertShowsInOrder(
        assertThrows(IllegalArgumentException.class, () -> run("", option)).getMessage(),
        explanation);
  }

  @Test
  void neitherAnUnfinishedGameNorAnotherFileIsOverwritten() throws IOException {
    runFrom(HARBOR, "");
    assertShowsInOrder(
        assertThrows(IllegalArgumentException.class, () -> run("ma", "seed=1")).getMessage(),
        "exists already");

    Files.writeString(file(), "a shopping list");
    assertShowsInOrder(
        assertThrows(IllegalArgumentException.class, () -> run("ma")).getMessage(),
        "cannot resume");
    assertEquals("a shopping list", Files.readString(file()));
  }

  @Test
  void randomKeysNeverBreakTheProgram() throws IOException {
    String alphabet = "mmmqweadzxc  srigkjlyyhoptn?#5\né";
    Random random = new Random(1);
    for (int session = 0; session < 20; session++) {
      StringBuilder keys = new StringBuilder("md");
      random.ints(200, 0, alphabet.length()).forEach(index -> keys.append(alphabet.charAt(index)));

      assertShowsInOrder(runFrom(HARBOR, keys.toString()), "Saved in");
      assertEquals("step 1 D", commands().get(0));
    }
  }
}
