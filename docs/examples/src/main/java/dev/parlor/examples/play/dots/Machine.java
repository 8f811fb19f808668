package dev.parlor.examples.play.dots;

import static java.util.stream.Collectors.joining;

import dev.parlor.core.Bot;
import dev.parlor.dots.Analysis;
import dev.parlor.dots.Dots;
import dev.parlor.dots.DotsBot;
import dev.parlor.dots.DotsSearch;
import dev.parlor.dots.DotsState;
import dev.parlor.dots.Hint;
import dev.parlor.dots.Line;
import dev.parlor.examples.play.Options;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The opponent and adviser. */
final class Machine {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(2);

  private final Output output;
  private final long seed;
  private final DotsSearch unlimited;
  private DotsSearch search;
  private Bot<DotsState, Line> bot;
  private boolean watched;
  private @Nullable Analysis prediction;

  /** Makes a machine whose searches keep asking {@code stop}, on the calling thread. */
  Machine(Dots game, Options options, Output output, BooleanSupplier stop) {
    this.output = output;
    seed = options.seed().orElseGet(System::nanoTime);
    unlimited = DotsSearch.create().withStopWhen(stop).withWatcher(this::notePrediction);
    search = unlimited.withTimeLimit(TIME_LIMIT);
    bot =
        options.text("level").map(level -> game.bot(level, seed)).orElse(DotsBot.of(search, seed));
  }

  /** Replaces the time limit, or the level, with a depth. */
  void setDepth(int turns, boolean selective) {
    search = unlimited.withDepthLimit(turns).withSelective(selective);
    bot = DotsBot.of(search, seed);
    output.println((selective ? "Fast" : "Exhaustive") + " search to depth " + turns
        + ". Q ends a search early.");
  }

  void setWatched(boolean watched) {
    this.watched = watched;
    output.println(watched ? "Searches are shown." : "Searches are not shown.");
  }

  Line choose(DotsState state) {
    return bot.choose(state);
  }

  List<Hint> hints(DotsState state) {
    return search.hints(state);
  }

  void showPrediction() {
    Analysis latest = prediction;
    if (latest == null) {
      throw new IllegalArgumentException(
          "no search has made a prediction; a level makes none, so set a depth with E or F");
    }
    output.println("The machine's search: " + latest + ".");
    output.println("Expected play: "
        + latest.expectedPlay().stream().map(Line::toString).collect(joining(" ")));
  }

  private void notePrediction(Analysis step) {
    prediction = step;
    if (watched) {
      output.println("  " + step);
    }
  }
}
