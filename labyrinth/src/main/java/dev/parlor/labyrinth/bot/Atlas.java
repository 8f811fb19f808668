package dev.parlor.labyrinth.bot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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
 * older ones. In a large labyrinth such a replay takes seconds, so it is spread over the next
 * moves, and meanwhile the bot makes do with a stopgap.
 */
final class Atlas {
  private static final int WIDTH = 100;
  private static final int REPLAY_WIDTH = 600;

  /** How many of the likeliest sketches look for joins on plain land. */
  private static final int LEADERS = 10;

  /** A sketch is dropped once the log of its weight is this far below the best. */
  private static final double HOPELESS = 15;

  /** Bounds the memory of an endless game, and the length of a replay. */
  private static final int MAX_CLUES = 4096;

  /**
   * How far a replay goes for each new clue: the sketches that it weighs, times the labyrinth's
   * size. Counting work rather than time keeps the bot's choices the same on every machine.
   */
  private static final int REPLAY_EFFORT = 400_000;

  /** How many of the latest clues make a stopgap, if the refuted sketch makes none. */
  private static final int STOPGAP_CLUES = 64;

  /** A sketch with the log of its weight. */
  private record Guess(Sketch sketch, double logWeight) {}

  private static final List<Guess> NOTHING_KNOWN = List.of(new Guess(Sketch.EMPTY, 0));

  /** A second pass through the clues, with the guesses that explain the first {@code done}. */
  private record Replay(int width, int done, List<Guess> guesses) {}

  private final Odds odds;
  private final List<Clue> clues = new ArrayList<>();

  /** Never empty, and the likeliest first. */
  private List<Guess> guesses = NOTHING_KNOWN;

  private @Nullable Replay replay;
  private long sketchesWeighed;

  Atlas(Odds odds) {
    this.odds = odds;
  }

  Sketch best() {
    return guesses.get(0).sketch();
  }

  void learn(Clue clue) {
    if (clues.size() >= MAX_CLUES && replay == null) {
      forgetOlderHalf();
    }
    clues.add(clue);
    Sketch trusted = best();
    guesses = advance(guesses, clue, WIDTH);
    if (guesses.isEmpty() && replay == null) {
      replay = new Replay(REPLAY_WIDTH, 0, NOTHING_KNOWN);
    }
    continueReplay();
    if (guesses.isEmpty()) {
      guesses = stopgap(trusted, clue);
    }
  }

  /**
   * Most of a refuted sketch is still right, such as where the Forest and the Exit are, so the bot
   * keeps it and supposes only that it has lost its place.
   */
  private List<Guess> stopgap(Sketch refuted, Clue clue) {
    Sketch lost = Forgetting.scraps(refuted, odds).onNewFragment(Ground.UNKNOWN);
    List<Guess> stopgap = advance(List.of(new Guess(lost, 0)), clue, WIDTH);
    // This ends, as a single clue contradicts nothing.
    for (int count = STOPGAP_CLUES; stopgap.isEmpty(); count /= 2) {
      stopgap = explainLatest(count);
    }
    return stopgap;
  }

  private void continueReplay() {
    long limit = sketchesWeighed + REPLAY_EFFORT / odds.size;
    while (replay != null && sketchesWeighed < limit) {
      List<Guess> next = advance(replay.guesses(), clues.get(replay.done()), replay.width());
      if (next.isEmpty()) {
        forgetOlderHalf();
        replay = new Replay(WIDTH, 0, NOTHING_KNOWN);
      } else if (replay.done() + 1 < clues.size()) {
        replay = new Replay(replay.width(), replay.done() + 1, next);
      } else {
        guesses = next;
        replay = null;
      }
    }
  }

  private void forgetOlderHalf() {
    clues.subList(0, clues.size() / 2).clear();
  }

  private List<Guess> explainLatest(int count) {
    List<Guess> explained = NOTHING_KNOWN;
    for (Clue clue : clues.subList(Math.max(0, clues.size() - count), clues.size())) {
      explained = advance(explained, clue, WIDTH);
    }
    return explained;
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
    sketchesWeighed += after.size();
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
