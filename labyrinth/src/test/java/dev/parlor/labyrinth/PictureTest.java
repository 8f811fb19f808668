package dev.parlor.labyrinth;

import static dev.parlor.labyrinth.Play.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.Bot;
import dev.parlor.testkit.Fuzz;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PictureTest {
  private static final String PICTURE = """
      +---------+---------+---------+---------+
      | L @1      R>        Rv      | W1>2    |
      +         +---------+         +         +
      | A       | F $       D         L *     |
      +         +         +---------+         +
      | L         L         W2>1 @4   L
      +---------+         +         +---------+
      | L         L       | L         L       |
      +---------+---------+---------+---------+
      @1 "Ann", bullets 1, bombs 2, concrete 3, false treasure
      @2 "Bob", dead 2
      @3 "Cy", resigned
      @4 "Di", bullets 0, bombs 0, concrete 0
      @5 "Ed", bullets 0, bombs 0, concrete 0, field 0 3
      separate supplies, round limit 50, round 7, to move @4, moves left 2
      """;

  @Test
  void aPictureShowsTheWholePositionAndReadsBack() {
    LabyrinthState state = LabyrinthState.parse(PICTURE);

    assertEquals(PICTURE, state.picture());
    assertEquals(Optional.of(Square.of(2, 3)), state.leadsTo(Square.of(1, 3)));
    assertEquals(Optional.of(Square.of(3, 3)), state.leadsTo(Square.of(1, 4)));
    assertTrue(state.hasWall(Square.of(2, 1), Direction.RIGHT));
    assertEquals(Optional.of(Square.of(0, 3)), state.square(4));
    assertEquals(OptionalInt.of(3), state.toMove());
    assertEquals(state, Play.RULES.load(Play.RULES.save(state)));
  }

  @Test
  void spacingCaseAndLineEndingsDoNotMatter() {
    List<UnaryOperator<String>> retypings = List.of(
        text -> "\uFEFF" + text.replace("\n", "\r\n"),
        text -> text.replace("\n", "  \n\n").indent(3),
        text -> text.replaceAll(" {2,}", "\t"),
        text -> text.replaceAll(" +", " "),
        text -> text.replace(' ', '\u00A0'),
        text -> "# Our map\n" + text.replace("@2", "# and then\n@2"),
        text -> text.toLowerCase(Locale.ROOT),
        text -> text.toUpperCase(Locale.ROOT));

    for (UnaryOperator<String> retyping : retypings) {
      String picture = LabyrinthState.parse(retyping.apply(PICTURE)).picture();
      assertEquals(PICTURE.toLowerCase(Locale.ROOT), picture.toLowerCase(Locale.ROOT));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE"})
  void aFileReadsInAnyUsualEncoding(String charset, @TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("map.txt"), PICTURE, Charset.forName(charset));

    assertEquals(LabyrinthState.parse(PICTURE), LabyrinthState.read(file));
    assertEquals(LabyrinthState.parse(PICTURE, 5), LabyrinthState.read(file, 5));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "F $; X $; line 4, column 13: expected L, R, D, W, A, F or E for square (2,2)",
        "Rv; R; the flow of square (1,3)",
        "W1>2; W; expected a wormhole's number",
        "D         L *; D *; row 2, 3 wide in a map 4 wide, breaks",
        "L @1; L @1@4; square (3,3) breaks the rule that a player stands on one square",
        "@5; @6; @6 without @5",
        "@3; @2; listed twice",
        "\"Cy\"; Cy; a name in straight double quotes",
        "\"Cy\"; \"Bob\"; two players are named \"Bob\"",
        "bombs 2; bombs 4; from 0 to 3, not 4",
        "bombs 2; supplies 2; separate supplies",
        "bombs 2; bullets 2; stated twice",
        "dead 2; dead 2, bombs 1; the dead leave the board and lose everything",
        "dead 2; bombs 1; the living are all placed",
        "field 0 3; field 1 3; the field is the ring",
        "field 0 3; field 0 3, false treasure; square (0,3) breaks the rule that a treasure",
        "false treasure; carrying false; \"false treasure\", or neither for empty hands",
        "false treasure; Carrying true; write \"true treasure\" or",
        "round 7; round 51; a game ends at its round limit",
        "to move @4; to move @2; only a player on the board moves",
        "to move @4, moves left 2; won by @1; only carrying the true treasure out wins",
        "to move @4, moves left 2; drawn; a game is drawn at its round limit",
      })
  void aMistakeIsRefusedWithItsCause(String right, String wrong, String cause) {
    assertRefused(PICTURE.replace(right, wrong), cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "| L    L  @1L    L  |; column 11: this mark follows square (1,2) but is nearer to the next",
        "| L@1  L    L   $L  |; column 17: this mark follows square (1,3)",
        "| L    L   @1 L  L  |; column 12: this mark follows square (1,2)",
        "| L    L$ @1L    L  |; column 11: this mark follows square (1,2)",
        "| L\tL\t@1 L\tL |; column 7: this mark follows square (1,2)",
        "| L    L | @1L   L  |; column 12: square (1,3) starts with a mark",
      })
  void aMarkBeforeItsLetterIsRefused(String row, String cause) {
    assertRefused(withFirstRow(row), cause, "put a mark right after its square's letter");
  }

  @ParameterizedTest
  @ValueSource(strings = {"|LL@1LL|", "| L L @1 L L |", "| L L   @1| L L |", "|L  L  @1  L  L|"})
  void aMarkThatIsNoNearerToTheNextLetterBelongsToTheOneBefore(String row) {
    assertEquals(Square.of(1, 2), Play.on(withFirstRow(row)).square(0));
  }

  private static String withFirstRow(String row) {
    return """
        +----+----+----+----+
        ROW
        +    +    +    +    +
        | L    L*   L    L  |
        +    +    +    +    +
        | L    L    L    L  |
        +    +    +    +    +
        | A    F    L    E  |
        +----+----+----+----+
        """.replace("ROW", row);
  }

  @Test
  void aMapThatIsNotSquareOrNotThereIsRefused() {
    List<String> lines = PICTURE.lines().toList();

    assertRefused(String.join("\n", lines.subList(0, 7)), "ends before row 4");
    assertRefused(String.join("\n", lines.subList(0, 9)) + "\n" + lines.get(7), "row 5");
    assertRefused("+--+--+--+", "4 to 32 squares wide");
    assertRefused("", "no map");
  }

  @Test
  void namesStayTextInEveryFormat() {
    List<String> names =
        List.of("a \"b\", dead 2", "\\", " @2 # + | ", "Zoë \uD83D\uDC31", "%s $1");
    Labyrinth engine = Labyrinth.of(4, names);
    LabyrinthState state = engine.start(1);

    assertEquals(names, LabyrinthState.parse(state.picture()).names());
    assertEquals(names, engine.load(engine.save(state)).names());
    assertEquals(names, engine.loadView(engine.saveView(engine.view(state, 0))).names());
  }

  @ParameterizedTest(name = "name {index}")
  @ValueSource(strings = {"", " ", "Bob", "Ann\nBob wins!", "Ann\u2028", "Ann\uD83D"})
  void aNameThatIsBlankTakenBrokenOrSeveralLinesIsRefused(String name) {
    assertThrows(IllegalArgumentException.class, () -> Labyrinth.of(4, List.of("Bob", name)));
  }

  @ParameterizedTest(name = "name {index}")
  @ValueSource(strings = {"Zoë B ", " Zoë  B", "Zoë\u00A0B", "Zo\u200Bë B", "Zoe\u0308 B"})
  void aNameThatLooksLikeAnotherIsRefused(String name) {
    assertRefused(PICTURE.replace("Ann", "Zoë B").replace("Bob", name), "two players are named");
    assertThrows(IllegalArgumentException.class, () -> Labyrinth.of(4, List.of("Zoë B", name)));
  }

  @ParameterizedTest(name = "name {index}")
  @ValueSource(strings = {"\u200B", " \u2060 ", "\u3164"})
  void aNameThatCannotBeSeenIsBlank(String name) {
    assertRefused(PICTURE.replace("Ann", name), "is blank");
  }

  @Test
  void theRevealNumbersTheSquaresOfAPath() {
    assertEquals(
        """
        +---------+---------+---------+---------+
        | L         R>        Rv      | W1>2 #3 |
        +         +---------+         +         +
        | A       | F         D         L #4    |
        +         +         +---------+         +
        | L         L         W2>1 #1   L #2
        +---------+         +         +---------+
        | L         L       | L         L       |
        +---------+---------+---------+---------+
        placed (3,3) (3,4) (3,3) teleported (1,4) (2,4)
        """,
        Play.on(PICTURE).then("right", "left", "pass", "pass", "down").state.pathPicture(3));
  }

  @Test
  void aSquareThatDoesNotExistIsRefused() {
    LabyrinthState walled = Labyrinth.of(4, 1).start(1);

    assertThrows(IllegalArgumentException.class, () -> walled.terrainAt(Square.of(0, 1)));
    assertThrows(IllegalArgumentException.class, () -> walled.terrainAt(Square.of(1, 8)));
  }

  @Test
  void aDamagedPictureIsRefusedOrPlays() {
    String fresh = Labyrinth.of(5, 2).start(1).picture().replaceFirst("round 1.*", "@3");
    Fuzz.text(List.of(PICTURE, fresh), picture -> {
      Play play = Play.on(picture);
      assertEquals(
          play.state.picture(), LabyrinthState.parse(play.state.picture()).picture());
      Bot<LabyrinthView, Action> bot = LabyrinthBot.create(1);
      for (int move = 0; move < 6 && !play.isOver(); move++) {
        play.play(bot.choose(play.view(play.mover())));
      }
      assertEquals(play.state, Play.RULES.load(Play.RULES.save(play.state)));
    });
  }
}
