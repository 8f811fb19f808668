package dev.parlor.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.core.Game;
import dev.parlor.dots.Dots;
import dev.parlor.empire.Empire;
import dev.parlor.labyrinth.Labyrinth;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs a {@link Host} on the console. Each line of input is a player's number and their move. */
public final class ConsoleHost implements Host.Outbox {
  private static final Map<String, Game<?, ?, ?>> GAMES =
      Map.of("dots", Dots.standard(), "labyrinth", Labyrinth.of(5, 2), "empire", Empire.standard());
  private static final Pattern INPUT = Pattern.compile("\\s*([01])\\s+(.*)");

  private ConsoleHost() {}

  public static void main(String[] arguments) throws IOException {
    Game<?, ?, ?> game = arguments.length == 2 ? GAMES.get(arguments[0]) : null;
    if (game == null) {
      System.err.println("usage: ConsoleHost dots|labyrinth|empire MATCH-FILE");
      System.exit(2);
      return;
    }
    Host<?, ?, ?> host = Host.open(game, Path.of(arguments[1]), new ConsoleHost());
    BufferedReader console = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = console.readLine(); line != null; line = console.readLine()) {
      Matcher input = INPUT.matcher(line);
      if (input.matches()) {
        host.receive(Integer.parseInt(input.group(1)), input.group(2));
      } else {
        System.err.println("type 0 or 1, and then that player's move or \"quit\"");
      }
    }
  }

  @Override
  public void sendView(int player, String savedView) {
    System.out.println(player + " view " + savedView);
  }

  @Override
  public void sendRefusal(int player, String code, String message) {
    System.out.println(player + " refused " + code + ": " + message);
  }

  @Override
  public void sendResult(int player, String result) {
    System.out.println(player + " over " + result);
  }
}
