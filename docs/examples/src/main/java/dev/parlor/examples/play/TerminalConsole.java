package dev.parlor.examples.play;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.reader.impl.LineReaderImpl;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.InfoCmp.Capability;
import org.jline.utils.NonBlockingReader;

/** A console on a real terminal, through JLine. Closing the terminal restores its modes. */
public final class TerminalConsole implements Console {
  /**
   * The keypad's digit for what follows Escape and a bracket or an O when an arrow, Insert, Home or
   * the like is pressed. Terminals differ on some.
   */
  private static final Map<String, Character> KEYPAD = ImmutableMap.<String, Character>builder()
      .putAll(Map.of("A", '8', "B", '2', "C", '6', "D", '4', "E", '5', "G", '5', "2~", '0'))
      .putAll(Map.of("H", '7', "1~", '7', "F", '1', "4~", '1', "5~", '9', "6~", '3'))
      .buildOrThrow();

  private static final char OTHER_KEY = 0;
  private static final char CTRL_D = 4;

  /** An Escape that nothing follows within this time is the key itself. */
  private static final long ESCAPE_MILLIS = 100;

  private final Terminal terminal;
  private final Supplier<Size> size;
  private final LineReader lines;
  private final BindingReader keys;

  public TerminalConsole(Terminal terminal) throws IOException {
    this.terminal = terminal;
    // Asking for the size may start a process, which is too slow for each row of a picture.
    this.size = Suppliers.memoizeWithExpiration(terminal::getSize, 500, TimeUnit.MILLISECONDS);
    this.lines = new LineReaderImpl(terminal) {
      @Override
      public Binding readBinding(KeyMap<Binding> keys, KeyMap<Binding> local) {
        awaitKey(() -> peekCharacter(StopSignal.POLL_MILLIS));
        return super.readBinding(keys, local);
      }
    };
    lines.setOpt(LineReader.Option.DISABLE_EVENT_EXPANSION);
    this.keys = new BindingReader(terminal.reader());
    terminal.enterRawMode();
  }

  @Override
  public boolean isInteractive() {
    return true;
  }

  @Override
  public void print(String text) {
    terminal.writer().print(text);
    terminal.flush();
  }

  @Override
  public void clear() {
    terminal.puts(Capability.clear_screen);
  }

  @Override
  public int columns() {
    int columns = size.get().getColumns();
    return columns > 0 ? columns : Console.super.columns();
  }

  @Override
  public int rows() {
    int rows = size.get().getRows();
    return rows > 0 ? rows : Console.super.rows();
  }

  @Override
  public String readLine(String prompt) {
    try {
      // JLine gives a percent sign in a prompt a meaning.
      return lines.readLine(Console.printable(prompt).replace("%", "%%"));
    } catch (EndOfFileException | UserInterruptException e) {
      throw new EndOfInput();
    }
  }

  @Override
  public String readLineOrEscape(String prompt) {
    AtomicBoolean isEscaped = new AtomicBoolean();
    Widget endLine = () -> {
      isEscaped.set(true);
      lines.callWidget(LineReader.ACCEPT_LINE);
      return true;
    };
    KeyMap<Binding> bindings = requireNonNull(lines.getKeyMaps().get(LineReader.MAIN));
    bindings.setAmbiguousTimeout(ESCAPE_MILLIS);
    bindings.bind(endLine, KeyMap.esc());
    try {
      String line = readLine(prompt);
      return isEscaped.get() ? line + ESCAPE : line;
    } finally {
      bindings.unbind(KeyMap.esc());
    }
  }

  @Override
  public char readKey() {
    char key = readCharacter();
    if (key == ESCAPE && "[O".indexOf(keys.peekCharacter(ESCAPE_MILLIS)) >= 0) {
      readCharacter();
      return KEYPAD.getOrDefault(readSequence(), OTHER_KEY);
    }
    return key == '\r' ? '\n' : key;
  }

  /** Reads an escape sequence to its end, so that no part of it is taken for a command. */
  private String readSequence() {
    String sequence = "";
    while (!sequence.matches("(?s).*[^0-9;\\[]")) {
      sequence += readCharacter();
    }
    return sequence;
  }

  private char readCharacter() {
    awaitKey(() -> keys.peekCharacter(StopSignal.POLL_MILLIS));
    int next = keys.readCharacter();
    if (next < 0 || next == CTRL_D) {
      throw new EndOfInput();
    }
    return Character.isBmpCodePoint(next) ? (char) next : OTHER_KEY;
  }

  @Override
  public OptionalInt pollKey(Duration wait) {
    StopSignal.check();
    // JLine's shortest wait is a tenth of a second, which is too long for a search that asks often.
    if (wait.isZero() && !hasTypedInput()) {
      return OptionalInt.empty();
    }
    // To JLine, a timeout of 0 means for ever.
    int next = keys.peekCharacter(Math.max(1, wait.toMillis()));
    return next == NonBlockingReader.READ_EXPIRED ? OptionalInt.empty() : OptionalInt.of(readKey());
  }

  private static boolean hasTypedInput() {
    try {
      return System.in.available() > 0;
    } catch (IOException e) {
      throw new EndOfInput();
    }
  }

  /** Waits for a key in short spells, so that a signal can end the wait. */
  private static void awaitKey(IntSupplier peek) {
    do {
      StopSignal.check();
    } while (peek.getAsInt() == NonBlockingReader.READ_EXPIRED);
  }
}
