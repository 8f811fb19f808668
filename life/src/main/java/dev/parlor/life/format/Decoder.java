package dev.parlor.life.format;

import com.google.common.io.ByteStreams;
import com.google.common.io.CountingInputStream;
import dev.parlor.core.FormatException;
import dev.parlor.core.LimitExceededException;
import dev.parlor.core.Progress;
import dev.parlor.core.internal.Controls;
import dev.parlor.core.internal.TextFiles;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Turns the bytes of a file into characters, a buffer at a time: it unzips, finds the encoding,
 * keeps to the size limit, reports progress and notices a stop. Closing it leaves its source open.
 */
final class Decoder implements Closeable {
  static final int BUFFER_SIZE = 1 << 13;

  private static final byte[] GZIP_MAGIC = {0x1F, (byte) 0x8B};
  private static final long BYTES_PER_REPORT = 1 << 20;
  private static final char REPLACEMENT = '\uFFFD';
  // Old pattern files have their authors' names in this encoding.
  private static final Charset LEGACY = Charset.forName("windows-1252");

  private final CountingInputStream source;
  private final OptionalLong sourceSize;
  private final Controls controls;
  private final ByteBuffer bytes = ByteBuffer.allocate(BUFFER_SIZE).flip();
  private final InputStream plain;
  private @Nullable CharsetDecoder charset;
  private long plainCount;
  private long nextReport = BYTES_PER_REPORT;
  private boolean isDrained;

  Decoder(InputStream in, OptionalLong size, Controls controls) throws IOException {
    this.source = new CountingInputStream(in);
    this.sourceSize = size;
    this.controls = controls;
    this.plain = unzipped(source);
  }

  private static InputStream unzipped(InputStream in) throws IOException {
    PushbackInputStream borrowed = new PushbackInputStream(in, GZIP_MAGIC.length) {
      /** Makes gzip look for a further member even where a pipe has nothing ready. */
      @Override
      public int available() {
        return 1;
      }

      @Override
      public void close() {}
    };
    byte[] start = borrowed.readNBytes(GZIP_MAGIC.length);
    borrowed.unread(start);
    try {
      return Arrays.equals(start, GZIP_MAGIC)
          ? new GZIPInputStream(borrowed, BUFFER_SIZE)
          : borrowed;
    } catch (ZipException | EOFException e) {
      throw damaged(e);
    }
  }

  private static FormatException damaged(IOException e) {
    return FormatException.of("the gzip data is "
        + (e instanceof EOFException ? "cut short" : "damaged: " + e.getMessage()));
  }

  static LimitExceededException tooLarge() {
    return new LimitExceededException("the pattern file is over the limit of 1 GiB");
  }

  /** Adds characters to a buffer with room for two or more. It adds none only at the end. */
  void decodeInto(CharBuffer chars) throws IOException {
    int start = chars.position();
    if (charset == null) {
      refill();
      charset = (bytes.remaining() < 2
              ? StandardCharsets.UTF_8
              : TextFiles.charsetOf(bytes.get(0) & 0xFF, bytes.get(1) & 0xFF))
          .newDecoder();
    }
    while (true) {
      CoderResult result = charset.decode(bytes, chars, isDrained);
      if (result.isError() && chars.hasRemaining()) {
        chars.put(salvage(charset.charset(), result.length()));
      } else if (chars.position() > start || isDrained) {
        return;
      } else {
        refill();
      }
    }
  }

  private char salvage(Charset expected, int badLength) {
    if (expected.equals(StandardCharsets.UTF_8)) {
      return new String(new byte[] {bytes.get()}, LEGACY).charAt(0);
    }
    bytes.position(bytes.position() + badLength);
    return REPLACEMENT;
  }

  private void refill() throws IOException {
    controls.checkNotStopped();
    bytes.compact();
    int count;
    try {
      count = ByteStreams.read(plain, bytes.array(), bytes.position(), bytes.remaining());
    } catch (ZipException | EOFException e) {
      if (!isZipped()) {
        throw e;
      }
      throw damaged(e);
    }
    isDrained = count < bytes.remaining();
    bytes.position(bytes.position() + count).flip();
    plainCount += count;
    if (plainCount > PatternFile.MAX_BYTES) {
      throw tooLarge();
    }
    if (plainCount >= nextReport) {
      nextReport += BYTES_PER_REPORT;
      report();
    }
  }

  private boolean isZipped() {
    return plain instanceof GZIPInputStream;
  }

  private void report() {
    long done = source.getCount();
    controls.report(
        sourceSize.isPresent() && done <= sourceSize.getAsLong()
            ? Progress.of("bytes", done, sourceSize.getAsLong())
            : Progress.of("bytes", done));
  }

  /** Reads on to the end, where gzip keeps the checksum that vouches for what was read. */
  void finish() throws IOException {
    while (!isDrained) {
      bytes.position(bytes.limit());
      refill();
    }
    report();
  }

  @Override
  public void close() throws IOException {
    plain.close();
  }
}
