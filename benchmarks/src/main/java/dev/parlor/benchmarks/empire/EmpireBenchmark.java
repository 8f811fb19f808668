package dev.parlor.benchmarks.empire;

import dev.parlor.empire.EmpireState;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Steps, world generation and the bot's opening. */
@State(Scope.Thread)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class EmpireBenchmark {
  private static final int OPENING_ROUNDS = 100;

  private final Parade parade = new Parade();
  private final EmpireState start = Duel.EMPIRE.start(0);
  private long seed;

  @Benchmark
  @OperationsPerInvocation(Parade.ARMIES)
  public int stepAndViewAmong500Pieces() {
    return parade.march();
  }

  @Benchmark
  public EmpireState generateWorld() {
    return Duel.EMPIRE.start(seed++);
  }

  @Benchmark
  @OperationsPerInvocation(OPENING_ROUNDS)
  public EmpireState botRoundInTheOpening() {
    return new Duel(Duel.emperor(0, 0), Duel.PASSIVE).playUntil(OPENING_ROUNDS + 1, start);
  }
}
