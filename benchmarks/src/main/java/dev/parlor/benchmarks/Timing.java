package dev.parlor.benchmarks;

import com.google.common.math.Quantiles;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Wall-clock seconds of repeated runs of work that is too long for JMH to suit. */
public record Timing(double median, double fastest, double slowest) {
  /** Holds each result, so that the JIT cannot drop the work. */
  @SuppressWarnings("unused")
  private static volatile @Nullable Object sink;

  /** Runs the work {@code warmUps} times unmeasured, and then {@code runs} times. */
  public static Timing of(int warmUps, int runs, Supplier<?> work) {
    for (int i = 0; i < warmUps; i++) {
      seconds(work);
    }
    return of(DoubleStream.generate(() -> seconds(work)).limit(runs).toArray());
  }

  public static Timing of(double... seconds) {
    return new Timing(
        Quantiles.median().compute(seconds),
        Arrays.stream(seconds).min().orElseThrow(),
        Arrays.stream(seconds).max().orElseThrow());
  }

  public static double seconds(Supplier<?> work) {
    long start = System.nanoTime();
    sink = work.get();
    long elapsed = System.nanoTime() - start;
    sink = null;
    return elapsed / 1e9;
  }

  public String range() {
    return Figure.format(fastest) + " to " + Figure.format(slowest) + " s";
  }
}
