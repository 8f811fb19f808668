package dev.parlor.benchmarks.dots;

import dev.parlor.dots.Analysis;
import dev.parlor.dots.DotsSearch;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The tree search: exact solves, and the depths that the manual recommends. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class DotsSearchBenchmark {
  private final DotsSearch search = DotsSearch.create();
  private final HardPosition threeByThree = HardPosition.empty(3, 3, -3);
  private final HardPosition threeByFour = HardPosition.empty(3, 4, 0);

  @Benchmark
  public Analysis solve3x3() {
    return threeByThree.solve(search);
  }

  @Benchmark
  public Analysis solve3x4() {
    return threeByFour.solve(search);
  }

  @Benchmark
  public Analysis solve3x4OnTwoThreads() {
    return threeByFour.solve(search.withThreads(2));
  }

  @Benchmark
  public Analysis exhaustiveDepth9() {
    return search.withDepthLimit(9).analyze(threeByThree.state());
  }

  @Benchmark
  public Analysis fastDepth13() {
    return search.withDepthLimit(13).withSelective(true).analyze(threeByThree.state());
  }
}
