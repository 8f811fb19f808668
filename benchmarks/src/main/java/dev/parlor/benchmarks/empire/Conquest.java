package dev.parlor.benchmarks.empire;

import com.google.common.math.Quantiles;
import dev.parlor.benchmarks.Figure;
import dev.parlor.empire.EmpireState;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** How fast the bot takes the world from a side that never moves. */
final class Conquest {
  private static final int SEEDS = 50;

  /** One game at the start of rounds 100 and 200 and after round 300, or else at its end. */
  private record Course(EmpireState early, EmpireState late, EmpireState last) {}

  private Conquest() {}

  static void measure(Consumer<Figure> figures) {
    long start = System.nanoTime();
    List<Course> games = LongStream.range(0, SEEDS).mapToObj(Conquest::play).toList();
    double seconds = (System.nanoTime() - start) / 1e9;
    long wonEarly = games.stream().map(Course::late).filter(Conquest::isWon).count();
    List<EmpireState> won =
        games.stream().map(Course::last).filter(Conquest::isWon).toList();

    figures.accept(
        Figure.of("Median cities at round 100", medianCities(games.stream().map(Course::early)), "")
            .atLeast(8)
            .beside("classic C program: 8"));
    figures.accept(Figure.of(
            "Median cities at round 200, or at the win if that came first",
            medianCities(games.stream().map(Course::late)),
            "")
        .atLeast(50)
        .beside(wonEarly + " of " + SEEDS + " games are won by then"));
    figures.accept(Figure.of(
            "Median cities at round 200 when the enemy's city is spared",
            medianCities(LongStream.range(0, SEEDS).parallel().mapToObj(Conquest::playSparing)),
            "")
        .atLeast(50)
        .beside("classic C program: 45"));
    figures.accept(Figure.of("Wins by round 300", 100.0 * won.size() / SEEDS, "%")
        .atLeast(95)
        .beside("median: round " + Figure.format(median(won.stream(), EmpireState::round))));
    int rounds = games.stream().mapToInt(game -> game.last().round()).sum();
    figures.accept(Figure.of("Speed of those games, bot included", rounds / seconds, "rounds/s")
        .atLeast(150)
        .beside("classic C program: about 50"));
  }

  private static Course play(long seed) {
    Duel duel = new Duel(Duel.emperor(seed, 0), Duel.PASSIVE);
    EmpireState early = duel.playUntil(100, Duel.EMPIRE.start(seed));
    EmpireState late = duel.playUntil(200, early);
    return new Course(early, late, duel.playUntil(301, late));
  }

  /** A win stops the count of cities, so this game is kept from being won. */
  private static EmpireState playSparing(long seed) {
    EmpireState start = Duel.EMPIRE.start(seed);
    return new Duel(Duel.sparing(Duel.home(start, 1), Duel.emperor(seed, 0)), Duel.PASSIVE)
        .playUntil(200, start);
  }

  private static boolean isWon(EmpireState state) {
    return state.outcome().filter(outcome -> outcome.winners().contains(0)).isPresent();
  }

  private static double medianCities(Stream<EmpireState> states) {
    return median(states, state -> Duel.EMPIRE.view(state, 0).ownCities().size());
  }

  static double median(Stream<EmpireState> states, ToIntFunction<EmpireState> measure) {
    return Quantiles.median().compute(states.mapToInt(measure).toArray());
  }
}
