package dev.parlor.solitaire;

import static dev.parlor.solitaire.Samples.RULES;
import static dev.parlor.solitaire.Samples.STANDARD;
import static dev.parlor.solitaire.Samples.assertRefused;
import static dev.parlor.solitaire.Samples.centerTable;
import static java.lang.Integer.bitCount;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.hash.Hashing;
import com.google.common.primitives.Bytes;
import com.google.common.primitives.Ints;
import com.google.common.primitives.UnsignedInts;
import dev.parlor.core.Bot;
import dev.parlor.core.FormatException;
import dev.parlor.core.LimitExceededException;
import dev.parlor.core.Progress;
import dev.parlor.testkit.Fuzz;
import dev.parlor.testkit.Tables;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardFilesTest {
  private static final String WITHOUT = "Winning-Boards-Without-Middle";
  private static final String WITH = "Winning-Boards-With-Middle";
  private static final PegBoard PLUS = PegBoard.parse("....o....o....ooooo....o....o....");
  private static final BoardGenerator FROM_PLUS = BoardGenerator.create().withStart(PLUS);

  @TempDir
  static Path standard;

  @TempDir
  Path directory;

  @BeforeAll
  static void writeTheStandardFiles() throws IOException {
    List<Progress> reports = new ArrayList<>();
    BoardGenerator.create().withProgress(reports::add).writeFiles(standard);
    assertEquals(reports.size(), reports.get(0).total().orElseThrow());
  }

  @Test
  void theFilesAreTheOriginalsByteForByte() throws IOException {
    assertEquals(
        "e93601c2cb1be1a80bfbbf7053debe0f121ac266cb95a77efc350d9539a833be",
        sha256(standard.resolve(WITHOUT)));
    assertEquals(
        "553bfbba9c5a35a505c683f56d9cd0542a5c96bf0e6ec7b5b36bd2a3a24d6d14",
        sha256(standard.resolve(WITH)));
  }

  @Test
  void theFilesHaveThePublishedCountsAtEachLevel() throws IOException {
    int[] with = words(standard.resolve(WITH));
    int[] without = words(standard.resolve(WITHOUT));
    for (List<String> row : Tables.rows("levels.tsv").subList(0, 32)) {
      int pegs = Integer.parseInt(row.get(0));
      int[] full =
          Arrays.stream(with).filter(word -> bitCount(word) == pegs - 1).toArray();
      int[] empty =
          Arrays.stream(without).filter(word -> bitCount(word) == pegs).toArray();
      assertEquals(
          Long.parseLong(row.get(7)), Samples.boardCount(Arrays.stream(Ints.concat(full, empty))));
      assertEquals(Integer.parseInt(row.get(8)), full.length + empty.length);
      assertEquals(Integer.parseInt(row.get(9)), full.length);
      assertEquals(Integer.parseInt(row.get(10)), empty.length);
    }
  }

  @Test
  void aBoardIsListedIfTheStartReachesItAndItCanBeWon() throws IOException {
    BoardFiles files = BoardGenerator.create().readFiles(standard);
    assertEquals(1_679_072, files.classCount());
    for (int seed = 0; seed < 300; seed++) {
      PegBoard board = Samples.playDownTo(32 - seed % 20, STANDARD, seed);
      assertEquals(centerTable().canWin(board), files.isListed(board), board::toString);
    }
    assertTrue(centerTable().canWin(PLUS));
    assertFalse(files.isListed(PLUS));
  }

  @ParameterizedTest
  @ValueSource(strings = {"d4", "d2", "c1"})
  void aChosenStartListsExactlyTheBoardsOfItsSolutions(String finish) throws IOException {
    PegBoard start = RULES.withFinish(finish).withPuzzle(9).start(1);
    BoardGenerator generator = BoardGenerator.create().withFinish(finish).withStart(start);
    generator.writeFiles(directory.resolve("new"));
    BoardFiles files = generator.readFiles(directory.resolve("new"));

    Set<Set<PegBoard>> classes = new HashSet<>();
    for (List<Jump> solution : Reference.solutions(start)) {
      for (int length = 0; length <= solution.size(); length++) {
        PegBoard board = RULES.playAll(start, solution.subList(0, length));
        assertTrue(files.isListed(board));
        classes.add(imagesWithTheSameFinish(board));
      }
    }
    assertEquals(classes.size(), files.classCount());
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"d1, d1", "d1, d4"})
  void otherFullGamesListWhatTheTableCanWin(String vacancy, String finish) throws IOException {
    PegBoard start = RULES.withVacancy(vacancy).withFinish(finish).start(0);
    BoardGenerator generator = BoardGenerator.create().withFinish(finish).withStart(start);
    generator.writeFiles(directory);
    BoardFiles files = generator.readFiles(directory);
    WinTable table = WinTable.forFinish(finish);
    for (int seed = 0; seed < 50; seed++) {
      Bot<PegBoard, Jump> bot = SolitaireBot.of(table, seed);
      for (PegBoard board = start;
          !board.isSolved();
          board = RULES.play(board, bot.choose(board))) {
        for (Jump jump : RULES.legalMoves(board)) {
          PegBoard after = RULES.play(board, jump);
          assertEquals(table.canWin(after), files.isListed(after), after::toString);
        }
      }
    }
  }

  @Test
  void aStartThatCannotBeWonWritesNothing() {
    Path target = directory.resolve("new");
    for (String lost : List.of(
        "o................................",
        ".o...............................",
        ".................................",
        "ooooooooooooooooooooooooooooooooo")) {
      assertRefused(
          IllegalArgumentException.class,
          "no game from this start ends in d4",
          () -> BoardGenerator.create().withStart(PegBoard.parse(lost)).writeFiles(target));
    }
    assertFalse(Files.exists(target));
  }

  @Test
  void aStoppedGeneratorLeavesOldFilesAlone() throws IOException {
    FROM_PLUS.writeFiles(directory);
    assertThrows(
        CancellationException.class,
        () -> BoardGenerator.create().withStopWhen(() -> true).writeFiles(directory));
    assertTrue(FROM_PLUS.readFiles(directory).isListed(PLUS));
  }

  @Test
  void aMissingFileIsNamed() throws IOException {
    FROM_PLUS.writeFiles(directory);
    Files.delete(directory.resolve(WITH));
    assertRefused(NoSuchFileException.class, WITH, () -> FROM_PLUS.readFiles(directory));
  }

  @Test
  void anUnsortedFileIsRefused() throws IOException {
    FROM_PLUS.writeFiles(directory);
    byte[] bytes = Files.readAllBytes(directory.resolve(WITH));
    Files.write(directory.resolve(WITH), Bytes.concat(bytes, Arrays.copyOf(bytes, 4)));
    assertRefused(
        FormatException.class, WITH + " is not sorted", () -> FROM_PLUS.readFiles(directory));
  }

  @ParameterizedTest
  @ValueSource(strings = {WITH, WITHOUT})
  void aSmallFileIsRefusedWhereverItIsCut(String name) throws IOException {
    FROM_PLUS.writeFiles(directory);
    byte[] bytes = Files.readAllBytes(directory.resolve(name));
    for (int length = 0; length < bytes.length; length++) {
      Files.write(directory.resolve(name), Arrays.copyOf(bytes, length));
      assertRefused(FormatException.class, "cut off", () -> FROM_PLUS.readFiles(directory));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {WITH, WITHOUT})
  void aStandardFileThatLacksOneWordIsRefused(String name) throws IOException {
    Files.copy(standard.resolve(WITH), directory.resolve(WITH));
    Files.copy(standard.resolve(WITHOUT), directory.resolve(WITHOUT));
    byte[] bytes = Files.readAllBytes(directory.resolve(name));
    Files.write(directory.resolve(name), Arrays.copyOf(bytes, bytes.length - 4));
    assertRefused(
        FormatException.class,
        name + " is cut off",
        () -> BoardGenerator.create().readFiles(directory));
  }

  @Test
  void filesForAnotherFinishOrStartAreRefused() {
    assertRefused(
        FormatException.class,
        "another finish",
        () -> BoardGenerator.create().withFinish("c1").readFiles(standard));
    assertRefused(FormatException.class, "another start", () -> FROM_PLUS.readFiles(standard));
  }

  @Test
  void filesThatMerelyPassThroughTheStartAreRefused() {
    BoardGenerator later =
        BoardGenerator.create().withStart(RULES.play(STANDARD, Jump.parse("d2-d4")));
    assertRefused(FormatException.class, "is for another start", () -> later.readFiles(standard));
  }

  @Test
  void aWinnableBoardThatTheStartCannotReachIsRefused() throws IOException {
    FROM_PLUS.writeFiles(directory);
    BoardFiles files = FROM_PLUS.readFiles(directory);
    PegBoard stray = LongStream.range(0, 100)
        .mapToObj(RULES.withPuzzle(4)::start)
        .filter(board -> !files.isListed(board))
        .filter(board -> RULES.legalMoves(board).stream()
            .anyMatch(jump -> files.isListed(RULES.play(board, jump))))
        .findFirst()
        .orElseThrow();
    Path file = directory.resolve(stray.hasPeg(EnglishBits.CENTER) ? WITH : WITHOUT);
    int[] words =
        Ints.concat(words(file), new int[] {EnglishBits.canonical(EnglishBits.encode(stray))});
    UnsignedInts.sort(words);
    ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES).order(LITTLE_ENDIAN);
    bytes.asIntBuffer().put(words);
    Files.write(file, bytes.array());
    assertRefused(FormatException.class, "no jump from", () -> FROM_PLUS.readFiles(directory));
  }

  @Test
  void filesOverTheBudgetAreRefused() {
    assertRefused(
        LimitExceededException.class,
        "1 MiB",
        () -> BoardGenerator.create().withMemoryBudget(1 << 20).readFiles(standard));
  }

  @Test
  void aDamagedFileIsRefusedOrStillListsTheStart() throws IOException {
    FROM_PLUS.writeFiles(directory);
    Fuzz.bytes(List.of(Files.readAllBytes(directory.resolve(WITH))), bytes -> {
      Files.write(directory.resolve(WITH), bytes);
      assertTrue(FROM_PLUS.readFiles(directory).isListed(PLUS));
    });
  }

  private static String sha256(Path file) throws IOException {
    return Hashing.sha256().hashBytes(Files.readAllBytes(file)).toString();
  }

  private static int[] words(Path file) throws IOException {
    IntBuffer buffer =
        ByteBuffer.wrap(Files.readAllBytes(file)).order(LITTLE_ENDIAN).asIntBuffer();
    int[] words = new int[buffer.remaining()];
    buffer.get(words);
    return words;
  }

  private static Set<PegBoard> imagesWithTheSameFinish(PegBoard board) {
    Set<PegBoard> images = new HashSet<>();
    int word = EnglishBits.encode(board);
    int finish =
        EnglishBits.encode(EnglishBits.decode(0, false).withPeg(board.finish().orElseThrow()));
    for (int image = 0, movedFinish = finish; image < 8; image++) {
      if (movedFinish == finish) {
        images.add(EnglishBits.decode(word, board.hasPeg(EnglishBits.CENTER)));
      }
      word = image == 3 ? EnglishBits.mirror(word) : EnglishBits.rotate(word);
      movedFinish = image == 3 ? EnglishBits.mirror(movedFinish) : EnglishBits.rotate(movedFinish);
    }
    return images;
  }
}
