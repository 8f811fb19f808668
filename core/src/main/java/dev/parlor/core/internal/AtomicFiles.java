package dev.parlor.core.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a file whole or not at all: to a temporary file, forced to disk, then renamed. */
public final class AtomicFiles {
  /** Produces a file's bytes. It must leave the stream open. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Work on files, with a result. */
  @FunctionalInterface
  public interface FileWork<T> {
    T run() throws IOException;
  }

  /** Linux's own limit. A longer chain is taken for a loop. */
  private static final int MAX_LINKS = 40;

  private AtomicFiles() {}

  public static void writeString(Path file, String text) throws IOException {
    write(file, out -> out.write(text.getBytes(UTF_8)));
  }

  /** Replaces the file, or the one it links to, keeping its permissions. */
  public static void write(Path file, Content content) throws IOException {
    Path target = followLinks(file);
    Path directory = target.getParent();
    if (directory == null || (Files.exists(target) && !Files.isRegularFile(target))) {
      throw new FileSystemException(file.toString(), null, "not a regular file");
    }
    if (!Files.isDirectory(directory)) {
      throw new NoSuchFileException(file.toString(), null, "its directory does not exist");
    }
    despiteInterrupt(() -> replace(target, directory, content));
  }

  /** Returns the absolute path of the file that a path links to, which need not exist yet. */
  public static Path followLinks(Path file) throws IOException {
    Path target = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MAX_LINKS) {
        throw new FileSystemLoopException(file.toString());
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  /**
   * Runs work as if the thread had not been interrupted, and then sets the flag again. A channel
   * would close itself, and a host whose long work was interrupted could not save what it has.
   */
  public static <T> T despiteInterrupt(FileWork<T> work) throws IOException {
    boolean wasInterrupted = Thread.interrupted();
    try {
      return work.run();
    } finally {
      if (wasInterrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static Path replace(Path target, Path directory, Content content) throws IOException {
    Path temporary = directory.resolve(".parlor-" + UUID.randomUUID() + ".tmp");
    try {
      try (FileChannel channel = FileChannel.open(temporary, CREATE_NEW, WRITE)) {
        copyPermissions(target, temporary);
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
        content.writeTo(out);
        out.flush();
        channel.force(true);
      }
      Files.move(temporary, target, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporary);
    }
    forceDirectory(directory);
    return target;
  }

  private static void copyPermissions(Path from, Path to) throws IOException {
    if (Files.exists(from)
        && Files.getFileAttributeView(from, PosixFileAttributeView.class) != null) {
      Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
    }
  }

  private static void forceDirectory(Path directory) {
    try (FileChannel channel = FileChannel.open(directory, READ)) {
      channel.force(true);
    } catch (IOException unsupported) {
      // Windows cannot open a directory. The rename is atomic there all the same.
    }
  }
}
