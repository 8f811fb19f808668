package dev.parlor.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.parlor.core.Game;
import dev.parlor.core.Match;
import dev.parlor.dots.Dots;
import dev.parlor.empire.Empire;
import dev.parlor.labyrinth.Labyrinth;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HostTest {
  private static final class Clients implements Host.Outbox {
    final Map<Integer, String> views = new HashMap<>();
    final List<String> notices = new ArrayList<>();

    @Override
    public void sendView(int player, String savedView) {
      views.put(player, savedView);
    }

    @Override
    public void sendRefusal(int player, String code, String message) {
      notices.add(player + " " + code);
    }

    @Override
    public void sendResult(int player, String result) {
      notices.add(player + " " + result);
    }
  }

  static List<Game<?, ?, ?>> games() {
    return List.of(Dots.standard(), Labyrinth.of(5, 2), Empire.standard());
  }

  @ParameterizedTest
  @MethodSource("games")
  <S, M, V> void playersMoveInTurnFromTheirViewsAcrossARestart(
      Game<S, M, V> game, @TempDir Path directory) throws IOException {
    Path file = directory.resolve("match.json");
    Clients before = new Clients();
    Host<S, M, V> host = Host.open(game, file, before);
    String firstView = before.views.get(0);
    String move = game.legalMoves(game.loadView(firstView)).get(0).toString();

    host.receive(1, move);
    host.receive(0, "<nonsense>");
    assertEquals(List.of("1 not-your-turn", "0 unreadable"), before.notices);
    host.receive(0, move);
    assertNotEquals(firstView, before.views.get(0));
    assertEquals(Match.read(game, file).view(1), game.loadView(before.views.get(1)));

    Clients after = new Clients();
    Host<S, M, V> restarted = Host.open(game, file, after);
    assertEquals(before.views, after.views);
    restarted.receive(0, "quit");
    assertEquals(
        List.of("0 won by [1], scores [0, 1]", "1 won by [1], scores [0, 1]"), after.notices);
  }
}
