package dev.parlor.examples;

import dev.parlor.core.FormatException;
import dev.parlor.core.Game;
import dev.parlor.core.IllegalMoveException;
import dev.parlor.core.LimitExceededException;
import dev.parlor.core.Match;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;

/**
 * Hosts one match of any game. Players send it text and get saved views back, so nothing secret
 * leaves it. The match is on disk before anyone hears of a move, so a restart loses nothing.
 */
public final class Host<S, M, V> {
  /** The way to the players: a socket, a chat room, a console. */
  public interface Outbox {
    void sendView(int player, String savedView);

    void sendRefusal(int player, String code, String message);

    void sendResult(int player, String result);
  }

  private final Path file;
  private final Outbox outbox;
  private Match<S, M, V> match;

  private Host(Match<S, M, V> match, Path file, Outbox outbox) {
    this.match = match;
    this.file = file;
    this.outbox = outbox;
  }

  /** Resumes the match in a file, or starts one there, and tells each player where it stands. */
  public static <S, M, V> Host<S, M, V> open(Game<S, M, V> game, Path file, Outbox outbox)
      throws IOException {
    if (Files.notExists(file)) {
      Match.start(game, new SecureRandom().nextLong()).write(file);
    }
    Host<S, M, V> host = new Host<>(Match.read(game, file), file, outbox);
    host.tellPlayers();
    return host;
  }

  /** Handles what a player sent: a move in the game's notation, or {@code quit}. */
  public synchronized void receive(int player, String text) throws IOException {
    Match<S, M, V> next;
    try {
      next = text.strip().equalsIgnoreCase("quit")
          ? match.forfeit(player)
          : match.play(player, match.game().parseMove(text));
    } catch (IllegalMoveException refusal) {
      outbox.sendRefusal(player, refusal.code(), String.valueOf(refusal.getMessage()));
      return;
    } catch (FormatException | LimitExceededException refusal) {
      outbox.sendRefusal(player, "unreadable", String.valueOf(refusal.getMessage()));
      return;
    }
    next.write(file);
    match = next;
    tellPlayers();
  }

  private void tellPlayers() {
    for (int player = 0; player < match.playerCount(); player++) {
      outbox.sendView(player, match.game().saveView(match.view(player)));
      if (match.isOver()) {
        outbox.sendResult(player, match.outcome().orElseThrow().toString());
      }
    }
  }
}
