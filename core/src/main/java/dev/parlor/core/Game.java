package dev.parlor.core;

import dev.parlor.core.internal.Json;
import dev.parlor.core.internal.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The rules of a game. An engine and its states, moves and views are immutable and thread-safe.
 *
 * <p>An engine's options decide only how a game starts. A state carries whatever the rules need
 * later, so any engine of a game plays and loads any state of that game. Parlor's engines are equal
 * if their options are.
 *
 * <p>A state is for the host, and may hold secrets. A view holds only what one player knows, and is
 * what a host may send to that player. Players count from 0.
 *
 * @param <S> the state
 * @param <M> the move, whose {@code toString} is its notation
 * @param <V> the view, which is the state itself in a game without secrets
 */
public interface Game<S, M, V> {
  /**
   * Starts a game. The same seed and moves give the same game on every JDK.
   *
   * @param seed the source of all chance in the game. It reveals every secret, so a host draws it
   *     from {@link java.security.SecureRandom} and keeps it from the players.
   * @return the state before the first move
   */
  S start(long seed);

  /**
   * {@return the number of seats, which never changes during a game}
   *
   * @param state any state of the game
   */
  int playerCount(S state);

  /**
   * {@return the player to move, or empty once the game is over} Players need not alternate.
   *
   * @param state any state of the game
   */
  OptionalInt toMove(S state);

  /**
   * {@return a number that grows when a new turn begins} A turn may be many moves.
   *
   * @param state any state of the game
   */
  int turn(S state);

  /**
   * {@return what one player knows}
   *
   * @param state any state of the game
   * @param player the seat
   * @throws IllegalArgumentException if the game has no such seat
   */
  V view(S state, int player);

  /**
   * {@return the legal moves, in a stable order} Where all players share one view, they are the
   * mover's. A view with secrets lists none while its seat waits. A game may accept a few unlisted
   * moves too, such as resigning.
   *
   * @param view what the player knows
   */
  List<M> legalMoves(V view);

  /**
   * Plays a move for the player to move.
   *
   * @param state the state before the move, which does not change
   * @param move the move
   * @return the state after the move
   * @throws IllegalMoveException if the rules refuse the move; its code is {@code game-over} once
   *     the game has ended
   */
  S play(S state, M move);

  /**
   * {@return how the game ended, or empty while it goes on}
   *
   * @param state any state of the game
   */
  Optional<Outcome> outcome(S state);

  /**
   * Reads a move as its {@code toString} writes it, ignoring case and surrounding space.
   *
   * @param text the move's notation
   * @return the move, which may not be legal in any given state
   * @throws FormatException if the text is no move
   * @throws LimitExceededException if it is far longer than any move, where a game checks that
   */
  M parseMove(String text);

  /**
   * {@return a state as JSON that names the game and a format version} It holds the game's secrets.
   *
   * @param state any state of the game
   */
  String save(S state);

  /**
   * Reads what {@link #save} wrote, and checks every invariant of the rules.
   *
   * @param json a saved state
   * @return the state
   * @throws FormatException if the save is damaged, is another game's, or is of a newer version
   * @throws LimitExceededException if it is over 64 MiB, nests deeper than 64, claims a board
   *     beyond the game's limits, or does not fit the default memory budget
   */
  S load(String json);

  /**
   * {@return a view as JSON, for a client or a remote bot}
   *
   * @param view what a player knows
   */
  String saveView(V view);

  /**
   * Reads what {@link #saveView} wrote.
   *
   * @param json a saved view
   * @return the view
   * @throws FormatException if the save is damaged, is another game's, or is of a newer version
   * @throws LimitExceededException as for {@link #load}
   */
  V loadView(String json);

  /**
   * {@return the move by which the player to move leaves the game for good, if the game has one} A
   * match plays it for a player who has forfeited while others play on.
   */
  default Optional<M> resignation() {
    return Optional.empty();
  }

  /**
   * {@return whether a player has resigned from a game that goes on} A game overrides this if
   * others can play on after its {@link #resignation}.
   *
   * @param state a state in which someone is to move
   * @param player the seat
   */
  default boolean hasResigned(S state, int player) {
    return false;
  }

  /**
   * {@return this game with the options that a state shows, such as its size} Options that no state
   * shows stay as they are. A loaded match gets its game from this, so that a rematch is like it.
   * By default a state shows none.
   *
   * @param start the state that a match started from
   */
  default Game<S, M, V> withOptionsOf(S start) {
    return this;
  }

  /**
   * {@return the names of the levels of the game's own bot, weakest first} The strongest level of
   * each of Parlor's games is {@code expert}. By default there is only {@code random}.
   */
  default List<String> botLevels() {
    return List.of("random");
  }

  /**
   * {@return a new bot for one seat of one game} By default it is a {@link RandomBot}.
   *
   * @param level one of the {@link #botLevels}, in any letter case
   * @param seed the source of the bot's own chance, which must not be the game's seed
   * @throws IllegalArgumentException if there is no such level; the message lists them
   */
  default Bot<V, M> bot(String level, long seed) {
    Text.choose("bot level", level, botLevels());
    return RandomBot.of(this, seed);
  }

  /**
   * {@return what a seat's screen shows, as the game's own keys of {@link Match#clientJson}} A
   * value is a map, a collection, an array, a number, a boolean, or anything else, which is written
   * as its {@code toString}. By default there is one key, {@code view}, with the
   * {@linkplain #saveView saved view}.
   *
   * <p>The keys {@code game}, {@code seat}, {@code playerCount}, {@code toMove}, {@code outcome},
   * {@code forfeits} and {@code legalMoves} are the match's, which throws
   * {@link IllegalStateException} if a game uses one. A game may give its own {@code lastMove}.
   *
   * @param view what the seat knows
   */
  default Map<String, Object> clientData(V view) {
    return Map.of("view", Json.read(saveView(view), Json::asTree));
  }

  /**
   * {@return what a spectator's screen shows, as the game's own keys of
   * {@link Match#spectatorJson}} Keys and values are as for {@link #clientData}. By default, a game
   * in which every seat's view is the state shows that data. Any other shows nothing until the
   * match is over, and then its saved {@code state}.
   *
   * @param state any state of the game
   * @param isOver whether the match has ended, by the rules or by forfeits, so that secrets may be
   *     shown
   */
  default Map<String, Object> spectatorData(S state, boolean isOver) {
    if (ClientDocument.hasNoSecrets(this, state)) {
      return clientData(view(state, 0));
    }
    return isOver ? Map.of("state", Json.read(save(state), Json::asTree)) : Map.of();
  }
}
