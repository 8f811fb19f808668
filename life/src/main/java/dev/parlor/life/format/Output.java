package dev.parlor.life.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.core.LimitExceededException;
import dev.parlor.core.internal.Limits;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** Buffers the text of a pattern file as UTF-8, and refuses it once it passes a size. */
final class Output {
  private static final int BUFFER_SIZE = 1 << 13;

  private final OutputStream target;
  private final long maxBytes;
  private final byte[] buffer = new byte[BUFFER_SIZE];
  private int length;
  private long flushed;

  Output(OutputStream target, long maxBytes) {
    this.target = target;
    this.maxBytes = maxBytes;
  }

  /** Returns an output with the same limit that keeps nothing. */
  Output rehearsal() {
    return new Output(OutputStream.nullOutputStream(), maxBytes);
  }

  /** Refuses at once if that many more bytes cannot fit. */
  void checkRoomFor(long bytes) {
    if (bytes > maxBytes - flushed - length) {
      throw new LimitExceededException("in this format the pattern takes more than "
          + (maxBytes == PatternFile.MAX_BYTES
              ? "the limit of 1 GiB"
              : "the " + Limits.describeBytes(maxBytes) + " that a string may take on this heap")
          + "; a macrocell file holds repeats and empty space without expanding them");
    }
  }

  void put(char ascii) throws IOException {
    putByte((byte) ascii);
  }

  private void putByte(byte value) throws IOException {
    if (length == buffer.length) {
      flush();
    }
    buffer[length++] = value;
  }

  void repeat(char ascii, long count) throws IOException {
    checkRoomFor(count);
    for (long rest = count; rest > 0; ) {
      if (length == buffer.length) {
        flush();
      }
      int chunk = (int) Math.min(rest, buffer.length - length);
      Arrays.fill(buffer, length, length + chunk, (byte) ascii);
      length += chunk;
      rest -= chunk;
    }
  }

  void number(long value) throws IOException {
    if (value < 0) {
      put('-');
    }
    long magnitude = Math.abs(value);
    if (magnitude >= 10) {
      number(magnitude / 10);
    }
    put((char) ('0' + magnitude % 10));
  }

  void line(String text) throws IOException {
    for (byte value : text.getBytes(UTF_8)) {
      putByte(value);
    }
    put('\n');
  }

  void flush() throws IOException {
    checkRoomFor(0);
    target.write(buffer, 0, length);
    flushed += length;
    length = 0;
  }
}
