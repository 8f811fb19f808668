package dev.parlor.solitaire;

import static dev.parlor.solitaire.Samples.STANDARD;
import static dev.parlor.solitaire.Samples.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.parlor.core.FormatException;
import dev.parlor.core.LimitExceededException;
import dev.parlor.testkit.Fuzz;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PictureTest {
  @Test
  void theEnglishBoardIsACross() {
    assertEquals("""
            o o o
            o o o
        o o o o o o o
        o o o . o o o
        o o o o o o o
            o o o
            o o o
        """, STANDARD.picture());
  }

  @Test
  void labelsNameTheHoles() {
    assertEquals("""
        1      . o o
        2    o o o o o
        3  o o o o o o o
        4  o o o o o o o
        5  o o o o o o o
        6    o o o o o
        7      o o o
           a b c d e f g
        """, Solitaire.french().start(0).picture(true));
    assertEquals("""
        1      .
        2     o o
        3    o o o
        4   o o o o
        5  o o o o o
          a b c d e
        """, Solitaire.triangle().start(0).picture(true));
  }

  @Test
  void thirtyThreeCharactersAreAnEnglishBoard() {
    assertEquals(STANDARD, PegBoard.parse("oooooooooooooooo.oooooooooooooooo"));
  }

  @Test
  void aPictureHasTheStandardGoalUnlessItNamesOne() {
    assertEquals(STANDARD, PegBoard.parse(STANDARD.withFinish("c1").picture()));
    assertEquals(STANDARD.withFinish("c1"), PegBoard.parse(STANDARD.picture() + "Finish C1"));
    assertEquals(STANDARD.withAnyFinish(), PegBoard.parse(STANDARD.picture() + "finish anywhere"));
  }

  @Test
  void aRowWithoutHolesIsMarked() {
    PegBoard islands = PegBoard.parse("oo.\n###\n#oo");
    assertEquals("o o .\n#\n  o o\n", islands.picture());
    assertEquals(islands, PegBoard.parse(islands.picture()));
  }

  @Property(tries = 60)
  void whateverIsPrintedParses(@ForAll("reachableBoards") PegBoard board) {
    assertEquals(board, PegBoard.parse(board.toString()));
    assertEquals(board.withAnyFinish(), PegBoard.parse(board.picture(true)).withAnyFinish());
  }

  @Property(tries = 30)
  void typingHabitsDoNotMatter(@ForAll("reachableBoards") PegBoard board) {
    String clean = board.toString();
    for (String typed : List.of(
        "\uFEFF" + clean.replace("\n", " \t\r\n"),
        "\n" + clean.replace("\n", "\n\n"),
        clean.indent(3),
        clean.replaceAll("(?m)^", "\t"),
        clean.replace(' ', '\u00A0'),
        clean.toUpperCase(Locale.ROOT))) {
      assertEquals(board, PegBoard.parse(typed));
    }
  }

  @Test
  void aFileFromNotepadReads(@TempDir Path directory) throws IOException {
    Path file = directory.resolve("board.txt");
    assertEquals(STANDARD, PegBoard.read(Files.writeString(file, STANDARD.picture(), UTF_16)));
    assertEquals(STANDARD, PegBoard.read(Files.writeString(file, STANDARD.picture(), UTF_16LE)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "''|no holes",
        "oo./ox.|line 2, column 2: expected o for a peg or . for an empty hole, found \"x\"",
        "oooooooooooooooo.ooooooooooooooo|33 characters, not 32",
        "o o o/ o o|line 2, column 2: this hole stands between two columns",
        "o o o/\to o|line 2, column 1: a tab",
        "o o o o/o oo o|line 2, column 4: this hole lacks the space",
        "1 oo./3 ooo|expected row number 2, found \"3\"",
        "o o ./a o o|expected the letters of the picture's columns",
        "oo./finish d1|has no hole d1",
        "oo./finish a1/finish c1|line 3, column 1: the finish is given twice"
      })
  void aBadPictureIsRefusedWithItsCause(String lines, String cause) {
    assertRefused(FormatException.class, cause, () -> PegBoard.parse(lines.replace('/', '\n')));
  }

  @Test
  void aLayoutHasAtMostSixtyFourHolesRowsAndColumns() {
    assertEquals(64, Samples.rectangle(64, 1).holes().size());
    assertEquals(64, Samples.rectangle(1, 64).holes().size());
    assertRefused(LimitExceededException.class, "holes is 65", () -> Samples.rectangle(13, 5));
    assertRefused(LimitExceededException.class, "rows is 65", () -> Samples.rectangle(1, 65));
    assertRefused(
        LimitExceededException.class,
        "columns is 65",
        () -> PegBoard.parse("oo" + " ".repeat(62) + "."));
  }

  @Test
  void aDamagedPictureIsRefusedOrRoundTrips() {
    Fuzz.text(
        List.of(
            STANDARD.withFinish("c1").toString(),
            Solitaire.french().start(0).picture(true),
            Solitaire.triangle().start(0).picture(),
            "oooooooooooooooo.oooooooooooooooo",
            "oo.\n#\n.oo"),
        text -> {
          PegBoard board = PegBoard.parse(text);
          assertEquals(board, PegBoard.parse(board.toString()));
        });
  }

  @Provide
  Arbitrary<PegBoard> reachableBoards() {
    return Samples.reachableBoards();
  }
}
