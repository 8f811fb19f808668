package dev.parlor.labyrinth.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The bot's belief: the likeliest sketches that explain its clues.
 *
 * <p>A river can have carried the bot three ways, so the sketches branch there. A wormhole or a
 * death can have put it anywhere, which is too many ways to branch, so a sketch starts a new
 * fragment instead, and {@link Jigsaw} joins fragments once they turn out to overlap. The work for
 * a move therefore depends on how much is in doubt, and hardly on the size of the labyrinth.
 *
 * <p>Keeping only the likeliest can lose the truth. That shows when a clue refutes all that are
 * left. The clues are then gone through again with more room, and if that fails too, without the
 * older ones.
 */
final class Atlas {
  private static final int WIDTH = 100;
  private static final int REPLAY_WIDTH = 600;

  /** How many of the likeliest sketches look for joins on plain land. */
  private static final int LEADERS = 10;

  /** A sketch is dropped once the log of its weight is this far below the best. */
  private static final double HOPELESS = 15;

  /** Bounds the memory of an endless game, and the time that a replay takes. */
  private static final int MAX_CLUES = 4096;

  /** A sketch with the log of its weight. */
  private record Guess(Sketch sketch, double logWeight) {}

  private static final List<Guess> NOTHING_KNOWN = List.of(new Guess(Sketch.EMPTY, 0));

  private final Odds odds;
  private final List<Clue> clues = new ArrayList<>();

  /** Never empty, and the likeliest first. */
  private List<Guess> guesses = NOTHING_KNOWN;

  Atlas(Odds odds) {
    this.odds = odds;
  }

  Sketch best() {
    return guesses.get(0).sketch();
  }

  void learn(Clue clue) {
    if (clues.size() == MAX_CLUES) {
      forgetOlderHalf();
    }
    clues.add(clue);
    guesses = advance(guesses, clue, WIDTH);
    if (guesses.isEmpty()) {
      guesses = replay(REPLAY_WIDTH);
    }
    // This ends, as a single clue contradicts nothing.
    while (guesses.isEmpty()) {
      forgetOlderHalf();
      guesses = replay(WIDTH);
    }
  }

  private void forgetOlderHalf() {
    clues.subList(0, clues.size() / 2).clear();
  }

  private List<Guess> replay(int width) {
    List<Guess> replayed = NOTHING_KNOWN;
    for (Clue clue : clues) {
      replayed = advance(replayed, clue, width);
    }
    return replayed;
  }

  private List<Guess> advance(List<Guess> before, Clue clue, int width) {
    List<Guess> after = new ArrayList<>();
    for (int rank = 0; rank < before.size(); rank++) {
      new Inference(
              odds,
              rank < LEADERS * width / WIDTH,
              sketch -> after.add(new Guess(sketch, sketch.logWeight(odds))))
          .explain(before.get(rank).sketch(), clue);
    }
    after.removeIf(guess -> guess.logWeight() == Odds.IMPOSSIBLE);
    // The sort is stable, so the bot keeps to one of several equal sketches until it is refuted.
    after.sort(Comparator.comparingDouble(guess -> -guess.logWeight()));
    List<Guess> kept = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    for (Guess guess : after) {
      if (kept.size() == width || guess.logWeight() < after.get(0).logWeight() - HOPELESS) {
        break;
      }
      if (seen.add(guess.sketch().fingerprint(odds))) {
        kept.add(guess);
      }
    }
    return kept;
  }
}
