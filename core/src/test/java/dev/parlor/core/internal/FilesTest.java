package dev.parlor.core.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.FormatException;
import dev.parlor.core.LimitExceededException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
  @TempDir
  Path directory;

  @Test
  void aFailedWriteLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = Files.writeString(directory.resolve("save"), "old");

    assertThrows(
        IOException.class,
        () -> AtomicFiles.write(file, out -> {
          out.write(new byte[100_000]);
          throw new IOException("no space left");
        }));
    assertEquals("old", Files.readString(file));
    try (Stream<Path> files = Files.list(directory)) {
      assertEquals(List.of(file), files.toList());
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aWriteKeepsALinkAndPrivatePermissions() throws IOException {
    Path file = Files.writeString(directory.resolve("save"), "old");
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
    AtomicFiles.writeString(Files.createSymbolicLink(directory.resolve("link"), file), "new");

    assertEquals("new", Files.readString(file));
    assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkToAFileThatIsYetToBeWrittenStaysALink() throws IOException {
    Path link = Files.createSymbolicLink(directory.resolve("link"), Path.of("save"));
    Path loop = Files.createSymbolicLink(directory.resolve("loop"), Path.of("loop"));
    AtomicFiles.writeString(link, "new");

    assertEquals("new", Files.readString(directory.resolve("save")));
    assertTrue(Files.isSymbolicLink(link));
    assertThrows(FileSystemLoopException.class, () -> AtomicFiles.writeString(loop, "new"));
  }

  @Test
  void anInterruptedThreadCanStillSaveAndStaysInterrupted() throws IOException {
    Path file = directory.resolve("save");
    Thread.currentThread().interrupt();
    try {
      AtomicFiles.writeString(file, "new");
      assertEquals("new", TextFiles.read(file, 100));
    } finally {
      assertTrue(Thread.interrupted());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void textReadsAlikeWithOrWithoutAByteOrderMark(String charset) throws IOException {
    for (String mark : List.of("", "\uFEFF")) {
      Path file = Files.writeString(
          directory.resolve("text"), mark + "caf\u00e9 \r\n\r x", Charset.forName(charset));

      assertEquals(List.of("caf\u00e9", "", " x"), Text.lines(TextFiles.read(file, 100)));
    }
  }

  @Test
  void anotherEncodingOrALargeFileIsRefused() throws IOException {
    Path file =
        Files.write(directory.resolve("text"), new byte[] {'c', 'a', 'f', (byte) 0xE9, '!'});

    assertTrue(assertThrows(FormatException.class, () -> TextFiles.read(file, 100))
        .getMessage()
        .contains("UTF-8"));
    assertThrows(LimitExceededException.class, () -> TextFiles.read(file, 4));
  }

  @Test
  void typedTextOfTooManyLinesIsRefused() {
    assertEquals(50_000, Text.lines("x\n".repeat(50_000)).size());
    assertThrows(LimitExceededException.class, () -> Text.lines("x\n".repeat(50_001)));
  }

  @Test
  void quotedTextIsShortAndOnOneLine() {
    assertEquals("\"a\\u000Ab\"", Text.quote("a\nb"));
    assertEquals('"' + "x".repeat(40) + "...\"", Text.quote("x".repeat(1_000_000)));
  }
}
