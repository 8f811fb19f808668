package dev.parlor.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import dev.parlor.core.LimitExceededException;
import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.PipedConsole;
import dev.parlor.examples.play.Program;
import dev.parlor.examples.play.Refusals;
import dev.parlor.examples.play.StopSignal;
import dev.parlor.examples.play.TerminalConsole;
import dev.parlor.examples.play.dots.DotsProgram;
import dev.parlor.examples.play.empire.EmpireProgram;
import dev.parlor.examples.play.labyrinth.LabyrinthProgram;
import dev.parlor.examples.play.life.LifeProgram;
import dev.parlor.examples.play.solitaire.SolitaireProgram;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** Starts one of the five original programs: {@code java -jar play.jar GAME [OPTION...]}. */
public final class Play {
  private static final Map<String, Program> PROGRAMS = ImmutableMap.<String, Program>builder()
      .put("life", new LifeProgram())
      .put("dots", new DotsProgram())
      .put("solitaire", new SolitaireProgram())
      .put("labyrinth", new LabyrinthProgram())
      .put("empire", new EmpireProgram())
      .buildOrThrow();

  private Play() {}

  public static void main(String[] arguments) throws IOException {
    Program program =
        arguments.length == 0 ? null : PROGRAMS.get(arguments[0].toLowerCase(Locale.ROOT));
    if (program == null) {
      System.err.println("Name a game: " + String.join(", ", PROGRAMS.keySet()));
      System.exit(2);
      return;
    }
    try {
      run(program, List.of(arguments).subList(1, arguments.length));
    } catch (IllegalArgumentException | LimitExceededException refusal) {
      System.err.println(Console.printable(Refusals.sorry(refusal)));
      System.exit(2);
    } catch (Console.EndOfInput end) {
      System.out.println();
      System.exit(StopSignal.isReceived() ? StopSignal.EXIT_STATUS : 0);
    }
  }

  private static void run(Program program, List<String> arguments) throws IOException {
    // JLine falls back to a dumb terminal if the input or the output is redirected.
    // Its exec provider comes first, since the native one leaves a Linux terminal at 0 baud.
    try (Terminal terminal = TerminalBuilder.builder()
        .systemOutput(TerminalBuilder.SystemOutput.SysOut)
        .providers("exec,jni")
        .dumb(true)
        .build()) {
      Console console = terminal.getType().startsWith(Terminal.TYPE_DUMB)
          ? new PipedConsole(
              new InputStreamReader(System.in, UTF_8),
              new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8))
          : new TerminalConsole(terminal);
      StopSignal.listen(terminal);
      program.run(console, arguments);
    }
  }
}
