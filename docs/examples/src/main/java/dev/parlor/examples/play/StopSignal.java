package dev.parlor.examples.play;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.List;
import org.jline.terminal.Terminal;
import org.jline.utils.Signals;

/**
 * A request to stop the process: Ctrl-C, SIGTERM, or the SIGHUP of a window that is closed. It ends
 * the input instead, so a program saves its work and leaves as it does at the end of a pipe.
 */
public final class StopSignal {
  /** The exit status that shells give to Ctrl-C. */
  public static final int EXIT_STATUS = 130;

  /** How long a console waits for input before it looks for a signal again. */
  static final long POLL_MILLIS = 100;

  /** After this time the process ends anyway, in case it is stuck on output that nobody reads. */
  private static final Duration TIME_TO_SAVE = Duration.ofSeconds(30);

  private static volatile boolean isReceived;

  private StopSignal() {}

  /** Takes the three signals over from the JVM. */
  public static void listen(Terminal terminal) {
    for (String name : List.of("INT", "TERM", "HUP")) {
      Signals.register(name, StopSignal::receive);
    }
    // JLine takes Ctrl-C for itself while it reads a line, and then hands it back to this handler.
    terminal.handle(Terminal.Signal.INT, signal -> receive());
  }

  private static void receive() {
    isReceived = true;
    Uninterruptibles.sleepUninterruptibly(TIME_TO_SAVE);
    System.exit(EXIT_STATUS);
  }

  public static boolean isReceived() {
    return isReceived;
  }

  /** Throws {@link Console.EndOfInput} once a signal has come. Long work should call it. */
  public static void check() {
    if (isReceived) {
      throw new Console.EndOfInput();
    }
  }
}
