package dev.parlor.examples.play;

import java.io.IOException;
import java.io.LineNumberReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.time.Duration;
import java.util.OptionalInt;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingReader;

/** A console that reads a pipe. It repeats each line after its prompt, as a terminal shows it. */
public final class PipedConsole implements Console {
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  private final NonBlockingReader in;
  private final PrintWriter out;
  private boolean isAfterKey;

  public PipedConsole(Reader in, Writer out) {
    // A LineNumberReader turns every line ending into '\n'.
    this.in = NonBlocking.nonBlocking("piped input", new LineNumberReader(in));
    this.out = new PrintWriter(out);
  }

  @Override
  public boolean isInteractive() {
    return false;
  }

  @Override
  public void print(String text) {
    out.print(text);
    if (out.checkError()) {
      // Nobody reads the output any more.
      throw new EndOfInput();
    }
  }

  @Override
  public String readLine(String prompt) {
    return readLine(prompt, false);
  }

  @Override
  public String readLineOrEscape(String prompt) {
    return readLine(prompt, true);
  }

  private String readLine(String prompt, boolean endsAtEscape) {
    print(Console.printable(prompt));
    StringBuilder line = new StringBuilder();
    boolean followsKey = isAfterKey;
    int next = readKey();
    if (followsKey && next == '\n') {
      // The answer may be on the line after the key that led to the question.
      next = readKey();
    }
    isAfterKey = false;
    for (; next != '\n' && next >= 0; next = read()) {
      if (endsAtEscape && next == ESCAPE) {
        println(line.toString());
        return line.append(ESCAPE).toString();
      }
      line.append((char) next);
    }
    println(line.toString());
    return line.toString();
  }

  @Override
  public char readKey() {
    int key = read();
    if (key < 0) {
      throw new EndOfInput();
    }
    isAfterKey = key != '\n';
    return key == BYTE_ORDER_MARK ? readKey() : (char) key;
  }

  @Override
  public OptionalInt pollKey(Duration wait) {
    StopSignal.check();
    return OptionalInt.empty();
  }

  private int read() {
    try {
      int next;
      do {
        StopSignal.check();
        next = in.read(StopSignal.POLL_MILLIS);
      } while (next == NonBlockingReader.READ_EXPIRED);
      return next;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
