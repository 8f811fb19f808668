package dev.parlor.benchmarks.labyrinth;

import dev.parlor.core.Bot;
import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Labyrinth;
import dev.parlor.labyrinth.LabyrinthBot;
import dev.parlor.labyrinth.LabyrinthState;
import dev.parlor.labyrinth.LabyrinthView;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time of a random move, of a bot's move at size 8, and of generation at size 32. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class LabyrinthBenchmark {
  private static final Labyrinth SOLO = Labyrinth.of(8, 1);
  private static final Labyrinth LARGEST = Labyrinth.of(32, 2);

  private EndlessGame endless = new EndlessGame();
  private long seed;
  private LabyrinthState solo = SOLO.start(seed);
  private Bot<LabyrinthView, Action> bot = LabyrinthBot.create(~seed);

  @Setup(Level.Iteration)
  public void startAgain() {
    endless = new EndlessGame();
  }

  @Benchmark
  public LabyrinthState randomMove() {
    return endless.play(1);
  }

  @Benchmark
  public LabyrinthState botMove() {
    if (solo.outcome().isPresent()) {
      solo = SOLO.start(++seed);
      bot = LabyrinthBot.create(~seed);
    }
    solo = SOLO.play(solo, bot.choose(SOLO.view(solo, 0)));
    return solo;
  }

  @Benchmark
  public LabyrinthState generate() {
    return LARGEST.start(++seed);
  }
}
