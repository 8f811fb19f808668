package dev.parlor.examples.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jline.terminal.Terminal;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;

class TerminalConsoleTest {
  @Test
  void theArrowsAndTheirNeighborsAreTheKeypad() throws IOException {
    assertReads("8624", "\033[A\033OC\033[B\033[D");
    assertReads("0117", "\033[2~\033[F\033[4~\033[1~");
  }

  @Test
  void noPartOfAnotherKeysSequenceIsTakenForACommand() throws IOException {
    // These are F5, Control and an arrow, and the F1 of a Linux console.
    assertReads("\0\0\0m", "\033[15~\033[1;5D\033[[Am");
  }

  @Test
  void escapeAndEnterAreKeysAndCtrlDEndsTheInput() throws IOException {
    assertReads("\033q\n", "\033q\r\004m");
  }

  private static void assertReads(String keys, String sent) throws IOException {
    try (Terminal terminal = new DumbTerminal(
        new ByteArrayInputStream(sent.getBytes(UTF_8)), OutputStream.nullOutputStream())) {
      Console console = new TerminalConsole(terminal);
      keys.chars().forEach(key -> assertEquals(key, console.readKey()));
      assertThrows(Console.EndOfInput.class, console::readKey);
    }
  }
}
