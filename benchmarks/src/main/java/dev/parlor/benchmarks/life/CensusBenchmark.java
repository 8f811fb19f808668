package dev.parlor.benchmarks.life;

import dev.parlor.life.Census;
import dev.parlor.life.CensusResult;
import dev.parlor.life.LifeObject;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** Counting the debris of soups, and naming one object. */
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class CensusBenchmark {
  @Benchmark
  public CensusResult hundredSoups() {
    return Census.of(1).run(100);
  }

  @Benchmark
  public LifeObject namePentadecathlon() {
    return LifeObject.parse("xp15_4r4z4r4");
  }
}
