package dev.parlor.life.state;

import dev.parlor.core.internal.Controls;
import dev.parlor.life.LifeRunner;
import dev.parlor.life.Population;
import dev.parlor.life.engine.Algorithm;
import dev.parlor.life.engine.Runner;

/** The implementation of {@link LifeRunner}: a runner of cells, with their age and labels. */
public final class PopulationRunner implements LifeRunner {
  private final Runner runner;
  private TreePopulation current;

  public PopulationRunner(TreePopulation start, Algorithm algorithm, Controls controls) {
    this.runner = new Runner(start.snapshot(), algorithm, controls);
    this.current = start;
  }

  @Override
  public Population advance(long generations) {
    current.checkCanAdvance(generations);
    current = current.after(generations, runner.advance(generations));
    return current;
  }

  @Override
  public void replace(Population population) {
    TreePopulation replacement = TreePopulation.of(population);
    runner.replace(replacement.snapshot());
    current = replacement;
  }

  @Override
  public String toString() {
    return "a runner of " + current;
  }
}
