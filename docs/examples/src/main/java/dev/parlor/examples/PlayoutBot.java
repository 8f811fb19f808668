package dev.parlor.examples;

import dev.parlor.core.Bot;
import dev.parlor.core.RandomBot;
import dev.parlor.core.Tournament;
import dev.parlor.core.TournamentResult;
import dev.parlor.dots.Dots;
import dev.parlor.dots.DotsBot;
import dev.parlor.dots.DotsState;
import dev.parlor.dots.Line;
import java.util.List;

/**
 * A Dots bot of one's own, and a tournament that measures it. It tries each line, finishes the game
 * at random a number of times, and keeps the line that won it the most boxes.
 */
public final class PlayoutBot implements Bot<DotsState, Line> {
  private static final Dots DOTS = Dots.standard();
  private static final int PLAYOUTS = 30;

  private final Bot<DotsState, Line> random;

  public PlayoutBot(long seed) {
    this.random = RandomBot.of(DOTS, seed);
  }

  @Override
  public Line choose(DotsState view) {
    List<Line> lines = DOTS.legalMoves(view);
    int me = view.toMove().orElseThrow();
    Line best = lines.get(0);
    int mostBoxes = -1;
    for (Line line : lines) {
      int boxes = boxesInPlayouts(DOTS.play(view, line), me);
      if (boxes > mostBoxes) {
        best = line;
        mostBoxes = boxes;
      }
    }
    return best;
  }

  private int boxesInPlayouts(DotsState start, int me) {
    int boxes = 0;
    for (int playout = 0; playout < PLAYOUTS; playout++) {
      DotsState state = start;
      while (state.toMove().isPresent()) {
        state = DOTS.play(state, random.choose(state));
      }
      boxes += state.score(me);
    }
    return boxes;
  }

  static TournamentResult against(DotsBot.Level level, int games) {
    return Tournament.of(DOTS, 1)
        .withBot("playouts", PlayoutBot::new)
        .withBot(level.toString(), seed -> DotsBot.of(level, seed))
        .withThreads(Runtime.getRuntime().availableProcessors())
        .run(games);
  }

  public static void main(String[] arguments) {
    for (DotsBot.Level level : DotsBot.Level.all()) {
      System.out.println("against " + level + ", " + against(level, 100).standing("playouts"));
    }
  }
}
