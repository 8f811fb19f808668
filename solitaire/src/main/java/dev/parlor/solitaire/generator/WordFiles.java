package dev.parlor.solitaire.generator;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import com.google.common.primitives.Ints;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.AtomicFiles;
import dev.parlor.core.internal.Controls;
import dev.parlor.solitaire.PegBoard;
import dev.parlor.solitaire.support.Memory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The original program's two files: canonical words, little-endian and ascending, and no more. */
public final class WordFiles {
  private static final int WORDS_PER_READ = 1 << 14;

  private WordFiles() {}

  static String name(boolean center) {
    return center ? "Winning-Boards-With-Middle" : "Winning-Boards-Without-Middle";
  }

  public static void write(Path directory, List<Level> levels) throws IOException {
    write(directory, levels, false);
    write(directory, levels, true);
  }

  private static void write(Path directory, List<Level> levels, boolean center) throws IOException {
    AtomicFiles.write(directory.resolve(name(center)), out -> {
      for (int slice = 0; slice < Level.SLICE_COUNT; slice++) {
        int[] words = merge(levels, center, slice);
        ByteBuffer bytes = ByteBuffer.allocate(words.length * Integer.BYTES).order(LITTLE_ENDIAN);
        bytes.asIntBuffer().put(words);
        out.write(bytes.array());
      }
    });
  }

  private static int[] merge(List<Level> levels, boolean center, int slice) {
    int[] words = Ints.concat(
        levels.stream().map(level -> level.slices(center)[slice]).toArray(int[][]::new));
    Arrays.sort(words);
    return words;
  }

  public static Listing read(Path directory, PegBoard start, Finish finish, Controls controls)
      throws IOException {
    Memory memory = new Memory("reading the board files", controls.memoryBudget());
    int[] withoutCenter = read(directory.resolve(name(false)), memory);
    int[] withCenter = read(directory.resolve(name(true)), memory);
    return new ListingCheck(finish, start, controls).accept(withoutCenter, withCenter);
  }

  private static int[] read(Path file, Memory memory) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new NoSuchFileException(file.toString(), null, "the board file is missing");
    }
    long size = Files.size(file);
    if (size % Integer.BYTES != 0) {
      throw FormatException.of(file.getFileName() + " is cut off: its " + size
          + " bytes are not a whole number of 4-byte words");
    }
    int[] words = memory.ints(size / Integer.BYTES);
    try (InputStream in = Files.newInputStream(file)) {
      for (int done = 0; done < words.length; ) {
        int count = Math.min(WORDS_PER_READ, words.length - done);
        byte[] bytes = in.readNBytes(count * Integer.BYTES);
        if (bytes.length < count * Integer.BYTES) {
          throw FormatException.of(file.getFileName() + " was cut off while it was being read");
        }
        ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN).asIntBuffer().get(words, done, count);
        done += count;
      }
    }
    return words;
  }
}
