package dev.parlor.benchmarks.dots;

import dev.parlor.core.Bot;
import dev.parlor.core.RandomBot;
import dev.parlor.dots.Dots;
import dev.parlor.dots.DotsState;
import dev.parlor.dots.Line;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Whole random games through the public API, listing the moves before each one. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class DotsPlayoutBenchmark {
  @Param({"3", "5", "32"})
  public int size;

  private final Bot<DotsState, Line> bot = RandomBot.of(Dots.standard(), 1);

  @Benchmark
  public DotsState randomPlayout() {
    Dots dots = Dots.of(size, size);
    DotsState state = dots.start(0);
    while (state.toMove().isPresent()) {
      state = dots.play(state, bot.choose(state));
    }
    return state;
  }
}
