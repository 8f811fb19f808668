package dev.parlor.examples.play.life;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.ScriptedTerminal;
import dev.parlor.examples.play.Sessions;
import dev.parlor.life.Catalog;
import dev.parlor.life.Cell;
import dev.parlor.life.Population;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LifeProgramTest {
  private static final String ESC = String.valueOf(Console.ESCAPE);
  private static final String BLINKER = "I 4 5\n5 5\n6 5" + ESC;
  private static final String GLIDER = "WALK\nC>VCVC<C<C\n";
  private static final String R_PENTOMINO = "WALK\n>C>CV<C<C>VC\n";

  private Path folder;
  private Path catalog;

  @BeforeEach
  void chooseCatalog(@TempDir Path temporary) {
    folder = temporary;
    catalog = folder.resolve("catalog.json");
  }

  @Test
  void bothOfTheManualsEditingSessionsLeaveTheSameFourCells() throws IOException {
    String first = play("I 5 5\n6 5\n7 5\nD 6 5\nC\nI 8 5" + ESC + "SAVE first\n");
    String second = play("D\nI 5 5\n6 5\n7 5\n8 5\n" + ESC + "SAVE second\n");

    assertShows(":> I 5 5\n+ 6 5\n+ 7 5\n+ D 6 5\n- C\n- I 8 5\nage 0, 4 cells\n", first);
    assertShows(":> D\n- I 5 5\n+ 6 5\n+ 7 5\n+ 8 5\n+ \nage 0, 4 cells\n", second);
    assertShows("\n  5\n5 * * * *\n:> ", first);
    assertTrue(saved("first").hasSameCells(Population.parse("****").move(5, 5)));
    assertTrue(saved("second").hasSameCells(saved("first")));
  }

  @Test
  void enterAndNumbersRunOnAfterRunAsInTheManual() {
    assertEquals(List.of(1, 2, 3, 5), ages(play(BLINKER + "RUN\n\n\n2\n")));
    assertEquals(List.of(3, 8, 9, 10), ages(play(BLINKER + "RUN 3\n5\n\nRUN\n")));
  }

  @Test
  void enterAndNumbersRunNothingAfterAnotherCommand() {
    String screen = play(BLINKER + "RUN\nCAT\n\n5\n");

    assertEquals(List.of(1), ages(screen));
    assertShows("\"5\" is no command", screen);
  }

  @Test
  void theManualsWalkLeavesItsFootprints() throws IOException {
    play("WAL\nC>C>CVC<C<C<CV<C<BCBCBC<CVC<C\nSAVE steps\n");

    assertEquals("""
        .**.....
        ***..***
        ..*.****
        ...*....
        """, saved("steps").picture());
  }

  @Test
  void walkSkipsAWrongKeyAndKeepsTheRest() throws IOException {
    assertShows("WALK has no key \"x\"", play("walk\nc.x.c.c, \nsave w\n"));
    assertEquals("*..*\n", saved("w").picture());
  }

  @Test
  void eraseAndTransferTakeAWholeGroupAndMoveTakesAll() throws IOException {
    play(BLINKER + "I 0 0\n1 1\n9 9\n\nE 0 0\nT 5 5 TO 5 7\nM +1 -2\nSAV moved\n");

    assertEquals(
        List.of(new Cell(5, 5), new Cell(6, 5), new Cell(7, 5), new Cell(10, 7)),
        saved("moved").cells().toList());
  }

  @Test
  void theCatalogOutlastsASession() throws IOException {
    play("NEW row\n" + BLINKER + "AGE 7\nSAV\nNEW dot\nI 0 0\nSAVE\n");
    String screen = play("CAT\nOLD row\nAPP dot\nNAM both 🙂\nSAV\nKIL dot\nCATALOG\nBYE\nSCR\n");

    assertShows(":> CAT\ndot, age 0\nrow, age 7\n", screen);
    assertShows(":> CATALOG\nboth 🙂, age 7\nrow, age 7\n", screen);
    assertTrue(screen.endsWith(":> BYE\n"), screen);
    assertEquals(4, saved("both 🙂").cellCount());
  }

  @Test
  void quitLeavesAsItDoesTheOtherPrograms() {
    assertTrue(play("quit\nHELP\n").endsWith(":> quit\n"));
  }

  @Test
  void unsavedEditsAreKeptBeforeNewAndAtTheEndOfTheInput() throws IOException {
    String screen = play(BLINKER + "NEW other\nWALK\nC>C");

    assertShows("OLD unsaved 2 gets them back", screen);
    assertEquals(3, saved("unsaved 1").cellCount());
    assertEquals(2, saved("unsaved 2").cellCount());
  }

  @Test
  void damagedCatalogIsLeftAloneAndTheEditsArePrinted() throws IOException {
    Files.writeString(catalog, "{ damaged");

    String screen = play(BLINKER + "SAVE row\nBYE\n");

    assertShows(":> SAVE row\nSorry, ", screen);
    assertEquals("{ damaged", Files.readString(catalog));
    assertEquals(3, Population.parse(screen.substring(screen.indexOf("[M2]"))).cellCount());
  }

  @Test
  void charactersChangeTheDisplay() {
    assertShows("5 O - O\n", play("I 4 5\n6 5\nCHA\nO-\n"));
    assertShows("5   O\n", play("I 4 5\n6 5\n4 6\nCHA\n O\n"));
  }

  @Test
  void goEndsWhenThePopulationDiesOutOrRepeats() {
    assertShows("died out at generation 1", play("I 1 1\nGO\n"));
    assertShows("with period 4, moving by (1, 1)", play(GLIDER + "GO\n"));
    assertShows("undecided at generation 10000", play(R_PENTOMINO + "GO\n"));
  }

  @Test
  void keyStopsGoAtTheGenerationOnTheScreen() throws IOException {
    Path pattern = Files.writeString(folder.resolve("r.rle"), "b2o$2o$bo!");

    new LifeProgram()
        .run(new ImpatientUser(300, "GO", "SAVE r", "BYE"), List.of(options("pattern=" + pattern)));

    assertEquals(Population.read(pattern).advance(saved("r").age()).withName("r"), saved("r"));
    assertTrue(saved("r").age() >= 300 && saved("r").age() <= 301, saved("r").toString());
  }

  @Test
  void badInputIsExplainedAndChangesNothing() throws IOException {
    List<String> lines = List.of(
        "CA",
        "E 0 0",
        "E 1",
        "T 5 5 TO x y",
        "M 99999999999999999999 0",
        "M 9000000000000000000 0",
        "RUN -1",
        "RUN 9000000000000000000",
        "AGE -1",
        "OLD",
        "OLD none",
        "ADD none",
        "KILL none",
        "SCR everything",
        "SAVE",
        "CHA\nabc",
        "I 9000000000000000000 0",
        "?!");

    String screen = play(BLINKER + String.join("\n", lines) + "\nSAVE row\n");

    assertEquals(
        lines.size(), screen.lines().filter(line -> line.startsWith("Sorry")).count());
    assertEquals(Population.parse("3o!").move(4, 5).withName("row"), saved("row"));
  }

  @Test
  void theScreenFollowsAGliderAndReachesTheLastCoordinate() {
    assertShows("age 4000000000000, 5 cells\n", play(GLIDER + "RUN 4000000000000\n"));
    assertShows("2305843009213693952 *\n", play("I 2305843009213693952 2305843009213693952\n\n"));
    assertShows("2 cells, 1 off the screen", play("I 1 1\n1000 1\n\n"));
  }

  @Test
  void optionsChooseTheRuleAndTheGrid() {
    assertShows("0 * 2 *\n", play("I 0 0\n0 1\nRUN\n", "rule=Brian's Brain"));
    assertShows("with period 32", play(GLIDER + "GO\n", "grid=T8,8"));
  }

  @Test
  void wrongOptionsAreNamed() {
    for (String option : List.of("seed=1", "rule=B9", "grid=Q", "pattern=" + catalog, "rule")) {
      assertThrows(IllegalArgumentException.class, () -> play("", option), option);
    }
    assertFalse(Files.exists(catalog));
  }

  private String play(String input, String... options) {
    return Sessions.run(new LifeProgram(), input, options(options));
  }

  private String[] options(String... others) {
    return Stream.concat(Stream.of("catalog=" + catalog), Stream.of(others)).toArray(String[]::new);
  }

  private Population saved(String name) throws IOException {
    return Catalog.of(catalog).load(name).orElseThrow();
  }

  /** Returns the ages above 0 that were shown. */
  private static List<Integer> ages(String screen) {
    return screen
        .lines()
        .filter(line -> line.matches("age [1-9].*"))
        .map(line -> Integer.valueOf(line.substring("age ".length(), line.indexOf(','))))
        .toList();
  }

  private static void assertShows(String expected, String screen) {
    assertTrue(screen.contains(expected), screen);
  }

  /** A terminal whose user types some lines, and presses a key after a number of frames. */
  private static final class ImpatientUser extends ScriptedTerminal {
    private int framesLeft;

    ImpatientUser(int frames, String... lines) {
      super("", lines);
      this.framesLeft = frames;
    }

    @Override
    public OptionalInt pollKey(Duration wait) {
      return !wait.isZero() && --framesLeft == 0 ? OptionalInt.of(' ') : OptionalInt.empty();
    }
  }
}
