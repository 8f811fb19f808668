package dev.parlor.life;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.FormatException;
import dev.parlor.core.LimitExceededException;
import dev.parlor.life.catalog.CatalogEntry;
import dev.parlor.testkit.Fuzz;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CatalogTest {
  private static final Population GLIDER =
      Zoo.GLIDER.move(-5, 9).withName("glider").withAge(12);
  private static final Population BLOCK = Zoo.BLOCK.withName("block");

  private Path file;
  private Catalog catalog;

  @BeforeEach
  void open(@TempDir Path directory) {
    file = directory.resolve("life.json");
    catalog = Catalog.of(file);
  }

  @Test
  void aCatalogIsEmptyUntilTheFirstSave() throws IOException {
    assertEquals(List.of(), catalog.entries());
    assertEquals(Optional.empty(), catalog.load("glider"));
    assertFalse(catalog.remove("glider"));
    assertFalse(Files.exists(file));
  }

  @Test
  void oldGetsBackAllThatWasSaved() throws IOException {
    Population saved = GLIDER
        .withRule(Rule.parse("B36/S23"))
        .withGrid(Grid.torus(40, 30))
        .withComments(List.of("one\ntwo"));
    catalog.save(saved);

    Population old = Catalog.of(file).load("glider").orElseThrow();
    assertEquals(saved, old);
    assertEquals(saved.comments(), old.comments());
  }

  @Test
  void theListingGivesNamesAndAgesAndASaveReplacesItsNamesake() throws IOException {
    catalog.save(GLIDER);
    catalog.save(BLOCK);
    catalog.save(GLIDER.next());

    assertEquals(
        List.of(new CatalogEntry("block", 0), new CatalogEntry("glider", 13)), catalog.entries());
  }

  @Test
  void addOverlaysASavedPopulation() throws IOException {
    catalog.save(GLIDER);

    assertEquals(BLOCK.union(GLIDER), catalog.addTo(BLOCK, "glider"));
    assertThrows(IllegalArgumentException.class, () -> catalog.addTo(BLOCK, "Glider"));
  }

  @Test
  void killRemovesOnlyThatName() throws IOException {
    catalog.save(GLIDER);
    catalog.save(BLOCK);

    assertTrue(catalog.remove("glider"));
    assertFalse(catalog.remove("glider"));
    assertEquals(List.of(new CatalogEntry("block", 0)), catalog.entries());
  }

  @Test
  void anyNameWorksAndNoneTouchesAnotherFile() throws IOException {
    List<String> names = List.of(
        "",
        " ",
        "a",
        "A",
        "a ",
        "../x",
        "/",
        "\"q\" 'q'",
        "🙂",
        "\uD83D",
        "\uFFFD",
        "a\nb",
        "a\\x{A}b",
        "\0",
        "n".repeat(5000));
    for (String name : names) {
      catalog.save(GLIDER.withName(name).withAge(names.indexOf(name)));
    }

    for (String name : names) {
      assertEquals(
          Optional.of(GLIDER.withName(name).withAge(names.indexOf(name))), catalog.load(name));
    }
    try (Stream<Path> files = Files.list(file.resolveSibling(""))) {
      assertEquals(
          List.of(file, file.resolveSibling("life.json.lock")), files.sorted().toList());
    }
  }

  @Test
  void aHugePatternIsSavedUnexpanded() throws IOException {
    Population huge = Zoo.field(Zoo.BLOCK, 23).withName("huge");
    catalog.save(huge);

    assertEquals(Optional.of(huge), catalog.load("huge"));
    assertTrue(Files.size(file) < 5000);
  }

  @Test
  void aDamagedFileIsReportedAndNeverOverwritten() throws IOException {
    catalog.save(GLIDER);
    String good = Files.readString(file);
    for (String damaged : List.of(
        "",
        good.substring(0, good.length() / 2),
        good.replace("***", "*.*"),
        good.replace("\"age\":12", "\"age\":13"),
        good.replace("\"version\":1", "\"version\":2"),
        GLIDER.toRle())) {
      Files.writeString(file, damaged);
      byte[] before = Files.readAllBytes(file);

      assertThrows(FormatException.class, catalog::entries, damaged);
      assertThrows(FormatException.class, () -> catalog.load("glider"));
      assertThrows(FormatException.class, () -> catalog.save(BLOCK));
      assertThrows(FormatException.class, () -> catalog.remove("glider"));
      assertArrayEquals(before, Files.readAllBytes(file));
    }
  }

  @Test
  void damageNeverGivesAnotherPopulation() throws IOException {
    catalog.save(GLIDER);
    Fuzz.bytes(List.of(Files.readAllBytes(file)), damaged -> {
      Files.write(file, damaged);
      assertEquals(Optional.of(GLIDER), catalog.load("glider"));
    });
  }

  @Test
  void aCatalogThatAnEditorSavedAgainStillReads() throws IOException {
    catalog.save(GLIDER);
    Files.writeString(file, Files.readString(file).replace(",\"", ",\r\n  \""), UTF_16);

    assertEquals(Optional.of(GLIDER), catalog.load("glider"));
  }

  @Test
  void aFileOverTheLimitIsRefusedUnread() throws IOException {
    try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
      sparse.setLength((64 << 20) + 1);
    }
    assertThrows(LimitExceededException.class, () -> catalog.save(BLOCK));
  }

  @Test
  void aPathThatCannotBeACatalogIsAnIoError() {
    assertThrows(IOException.class, () -> Catalog.of(file.resolveSibling("")).entries());
    assertThrows(NoSuchFileException.class, () -> Catalog.of(file.resolve("x")).save(BLOCK));
  }
}
