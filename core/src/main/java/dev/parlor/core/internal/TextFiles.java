package dev.parlor.core.internal;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.core.FormatException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads text files as editors save them: UTF-8 or UTF-16, with or without a byte order mark. */
public final class TextFiles {
  private TextFiles() {}

  /** Reads a whole file, and refuses one of over {@code maxBytes} before reading it. */
  public static String read(Path file, int maxBytes) throws IOException {
    String what = "the size in bytes of " + file.getFileName();
    long size = Files.size(file);
    Limits.checkAtMost(what, size, maxBytes);
    // The bytes, the decoder's characters and the string are all in memory for a moment.
    Limits.checkMemory("reading " + file.getFileName(), 4 * size, Limits.halfTheHeap());
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(maxBytes + 1);
      Limits.checkAtMost(what, bytes.length, maxBytes);
      return decode(bytes);
    }
  }

  /** Returns the encoding of a file that starts with these two bytes and an ASCII character. */
  public static Charset charsetOf(int first, int second) {
    if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0)) {
      return UTF_16LE;
    }
    return (first == 0xFE && second == 0xFF) || (first == 0 && second > 0) ? UTF_16BE : UTF_8;
  }

  private static String decode(byte[] bytes) {
    Charset charset = bytes.length < 2 ? UTF_8 : charsetOf(bytes[0] & 0xFF, bytes[1] & 0xFF);
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    try {
      return Text.withoutByteOrderMark(charset.newDecoder().decode(buffer).toString());
    } catch (CharacterCodingException e) {
      throw FormatException.of("the file is not " + charset + " text at byte " + buffer.position()
          + "; save it as UTF-8");
    }
  }
}
