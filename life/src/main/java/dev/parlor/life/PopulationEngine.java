package dev.parlor.life;

import dev.parlor.core.Progress;
import dev.parlor.core.internal.Controls;
import dev.parlor.core.internal.Limits;
import dev.parlor.life.ash.FoundAsh;
import dev.parlor.life.engine.Algorithm;
import dev.parlor.life.state.FateSearch;
import dev.parlor.life.state.PopulationRunner;
import dev.parlor.life.state.TreePopulation;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The implementation of {@link LifeEngine}: an algorithm, and the options to run it with. */
record PopulationEngine(Algorithm algorithm, Controls controls) implements LifeEngine {
  static PopulationEngine of(Algorithm algorithm) {
    return new PopulationEngine(algorithm, Controls.defaults());
  }

  @Override
  public LifeEngine withThreads(int threads) {
    return new PopulationEngine(algorithm, controls.withThreads(threads));
  }

  @Override
  public LifeEngine withMemoryBudget(long bytes) {
    return new PopulationEngine(algorithm, controls.withMemoryBudget(bytes));
  }

  @Override
  public LifeEngine withProgress(Consumer<Progress> listener) {
    return new PopulationEngine(algorithm, controls.withProgress(listener));
  }

  @Override
  public LifeEngine withStopWhen(BooleanSupplier condition) {
    return new PopulationEngine(algorithm, controls.withStopWhen(condition));
  }

  @Override
  public Population advance(Population population, long generations) {
    return TreePopulation.of(population).advance(generations, algorithm, controls);
  }

  @Override
  public LifeRunner start(Population population) {
    return new PopulationRunner(TreePopulation.of(population), algorithm, controls);
  }

  @Override
  public Fate go(Population population, long generationLimit) {
    return FateSearch.run(TreePopulation.of(population), generationLimit, controls);
  }

  @Override
  public Optional<Ash> ash(Population population, long generationLimit) {
    return FoundAsh.of(TreePopulation.of(population), generationLimit, controls);
  }

  @Override
  public String toString() {
    return algorithm + " on " + controls.threads()
        + (controls.threads() == 1 ? " thread" : " threads") + " with a budget of "
        + Limits.describeBytes(controls.memoryBudget());
  }
}
