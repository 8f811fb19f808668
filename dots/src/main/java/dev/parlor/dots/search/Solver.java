package dev.parlor.dots.search;

import dev.parlor.core.internal.Workers;
import dev.parlor.dots.graph.ChainGraph;
import dev.parlor.dots.graph.Moves;
import dev.parlor.dots.graph.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Puts questions to the {@link Prover}s. With several threads each works on the whole question,
 * they share the table, and the first to finish calls off the rest.
 */
final class Solver {
  /** The most chains at joints for which a proof is even tried. */
  static final int MAX_JOINTED = 128;

  /** A position with fewer short chains is solved sooner than a thread starts. */
  private static final int MIN_SHARED_SHORTS = 18;

  private final List<Prover> provers = new ArrayList<>();

  /** Creates a solver whose first thread, the caller's, counts on {@code meter}. */
  Solver(Position largest, int threads, Table table, Budget budget, Meter meter) {
    Claims claims = new Claims(threads);
    for (int i = 0; i < threads; i++) {
      provers.add(new Prover(largest, table, claims, i == 0 ? meter : new Meter(budget, table)));
    }
  }

  static int threadsFor(Position position, Settings settings) {
    return position.shortCount() < MIN_SHARED_SHORTS ? 1 : settings.controls().threads();
  }

  /** Returns a bound as {@link Prover} does, with a move that makes it if it reaches the target. */
  Plan test(Position position, int target) {
    if (provers.size() == 1 || position.shortCount() < MIN_SHARED_SHORTS) {
      return provers.get(0).test(position.newGraph(), target);
    }
    AtomicReference<@Nullable Plan> answer = new AtomicReference<>();
    Workers.run(provers.size(), number -> {
      Prover prover = provers.get(number);
      try {
        prover.meter().attempt(() -> answer.set(prover.test(position.newGraph(), target)));
      } finally {
        provers.forEach(other -> other.meter().setCalledOff(true));
      }
    });
    provers.forEach(prover -> prover.meter().setCalledOff(false));
    Plan plan = answer.get();
    if (plan == null) {
      throw new Meter.Spent();
    }
    return plan;
  }

  /** Returns the value of a position's graph, which is soonest found if it is near the guess. */
  int value(Position position, int guess) {
    Bracket bracket = new Bracket(position.newGraph(), guess);
    bracket.close(target -> test(position, target));
    return bracket.best().margin();
  }

  /** Returns whether the table already shows that a move falls short of a target. */
  boolean isRefuted(ChainGraph graph, int move, int target) {
    return provers.get(0).isRefuted(graph, move, target);
  }

  /** Follows an exact first move to the end of the game, or as far as the budget lasts. */
  Plan extend(ChainGraph graph, Plan first) {
    Prover prover = provers.get(0);
    List<Plan> turns = new ArrayList<>(List.of(first));
    prover.meter().attempt(() -> {
      for (Plan turn = first; turn.move() != Plan.NO_MOVE; turns.add(turn)) {
        int guess = -turn.margin() - graph.gift(turn.move());
        graph.play(turn.move());
        Bracket bracket = new Bracket(graph, guess);
        bracket.close(target -> prover.test(graph, target));
        turn = bracket.best();
      }
    });
    Plan plan = turns.get(turns.size() - 1);
    for (int i = turns.size() - 2; i >= 0; i--) {
      plan = new Plan(turns.get(i).margin(), turns.get(i).move(), plan);
    }
    return plan;
  }

  /** Returns the margin of a position's mover, given the value of its graph. */
  static int margin(Position position, int graphValue) {
    return position.captures().boxCount()
        + Moves.takersBest(position.captures().handoutSize(), graphValue);
  }
}
