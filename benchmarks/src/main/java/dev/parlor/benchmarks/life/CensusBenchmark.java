package dev.parlor.benchmarks.life;

import dev.parlor.life.Ash;
import dev.parlor.life.Census;
import dev.parlor.life.CensusResult;
import dev.parlor.life.LifeObject;
import dev.parlor.life.Population;
import java.util.List;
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

/**
 * Counting what soups leave, finding the ash of patterns, and naming one object. All calls share a
 * cache of the shapes that they have seen, so the soups and collisions are new each time.
 */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class CensusBenchmark {
  private final Population rPentomino = Population.parse("b2o$2o$bo!");
  private long seed;

  /** New collisions for each call, which are made outside its time. */
  @State(Scope.Thread)
  public static class Collisions {
    private long seed;
    private List<Population> hundred = List.of();

    @Setup(Level.Invocation)
    public void makeNext() {
      hundred = GliderCollisions.random(seed++, 100);
    }
  }

  @Benchmark
  public CensusResult hundredSoups() {
    return Census.of(seed++).run(100);
  }

  @Benchmark
  public List<LifeObject> ashOfRPentomino() {
    return Ash.of(rPentomino, 100_000).orElseThrow().objects();
  }

  @Benchmark
  public Object ashOfHundredCollisions(Collisions collisions) {
    return GliderCollisions.settle(collisions.hundred);
  }

  @Benchmark
  public LifeObject namePentadecathlon() {
    return LifeObject.parse("xp15_4r4z4r4");
  }
}
