package dev.parlor.life.object;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Controls;
import dev.parlor.core.internal.HeapSize;
import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.MemoryAccount;
import dev.parlor.core.internal.Text;
import dev.parlor.life.Cell;
import dev.parlor.life.Grid;
import dev.parlor.life.LifeObject;
import dev.parlor.life.Population;
import dev.parlor.life.Region;
import dev.parlor.life.Rule;
import dev.parlor.life.object.ObjectFinder.Occurrence;
import dev.parlor.life.state.TreePopulation;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The implementation of {@link LifeObject}: a population that was run and found to be periodic,
 * with its apgcode. Searches make millions of these, so all else is worked out when it is asked
 * for.
 */
public record NamedObject(
    Population population, Kind kind, int period, int dx, int dy, String apgcode)
    implements LifeObject {
  /** An object and its population, without the cells, in a list. */
  private static final long BYTES = HeapSize.ofObject(3, 3 * Integer.BYTES)
      + HeapSize.ofObject(5, Long.BYTES)
      + HeapSize.ofObject(1, 0)
      + HeapSize.LIST_ELEMENT;

  private static LifeObject of(Population population, Cycle cycle) {
    return new NamedObject(
        population, cycle.kind(), cycle.period(), cycle.dx(), cycle.dy(), Apgcodes.of(cycle));
  }

  public static Optional<LifeObject> identify(Population population) {
    checkArgument(
        population.grid().isUnbounded(),
        "objects are named on the unbounded plane, not on a %s",
        population.grid());
    Apgcodes.checkCanName(population.rule());
    if (population.isEmpty()) {
      return Optional.empty();
    }
    Limits.checkAtMost(
        "the object's side", TreePopulation.of(population).tree().longerSide(), Cycle.MAX_SIDE);
    Limits.checkAtMost("the object's cell count", population.cellCount(), Cycle.MAX_CELLS);
    CellList shape = CellList.of(population.cells(), cornerOf(population));
    return Cycle.find(shape, population.rule(), Cycle.MAX_PERIOD)
        .map(cycle -> of(population, cycle));
  }

  public static LifeObject parse(String apgcode, Rule rule) {
    Apgcodes.checkCanName(rule);
    Apgcodes.Decoded decoded = Apgcodes.read(apgcode);
    String subject = "under " + rule + ", the cells of " + Text.quote(Text.trim(apgcode));
    Cycle cycle = Cycle.find(decoded.shape(), rule, decoded.period())
        .orElseThrow(() -> FormatException.of(
            subject + " are not the same again at generation " + decoded.period()));
    String prefix = Apgcodes.prefix(cycle);
    if (!prefix.equals(decoded.prefix())) {
      throw FormatException.of(subject + " call for the prefix " + prefix);
    }
    List<Cell> cells = decoded
        .shape()
        .cells()
        .mapToObj(cell -> new Cell(CellList.x(cell), CellList.y(cell)))
        .toList();
    return of(Population.of(cells).withRule(rule), cycle);
  }

  @Override
  public double heat() {
    return CycleMeasures.heat(cycle());
  }

  @Override
  public int mod() {
    return CycleMeasures.mod(cycle());
  }

  @Override
  public Population rotor() {
    try (MemoryAccount memory = MemoryAccount.open("the rotor")) {
      return TreePopulation.of(population)
          .with(CycleMeasures.rotor(cycle(), cornerOf(population), memory));
    }
  }

  @Override
  public Population stator() {
    try (MemoryAccount memory = MemoryAccount.open("the stator")) {
      return TreePopulation.of(population)
          .with(CycleMeasures.stator(cycle(), cornerOf(population), memory));
    }
  }

  @Override
  public List<LifeObject> findIn(Population pattern) {
    try (MemoryAccount memory = MemoryAccount.open("the search for " + Text.quote(apgcode))) {
      TreePopulation onPlane = TreePopulation.of(pattern.withGrid(Grid.plane()));
      ImmutableList.Builder<LifeObject> found = ImmutableList.builder();
      for (Occurrence occurrence : ObjectFinder.find(cycle(), pattern, memory)) {
        Controls.defaults().checkNotStopped();
        memory.charge(BYTES);
        found.add(new NamedObject(
            onPlane.with(
                CycleMeasures.union(Stream.of(occurrence.shape()), occurrence.first(), memory)),
            kind,
            period,
            CellList.x(occurrence.displacement()),
            CellList.y(occurrence.displacement()),
            apgcode));
      }
      return found.build();
    }
  }

  /** Returns the object's cycle, with its cells counted from {@link #cornerOf its corner}. */
  private Cycle cycle() {
    return new Cycle(
        CellList.of(population.cells(), cornerOf(population)), population.rule(), period, dx, dy);
  }

  private static Cell cornerOf(Population population) {
    Region bounds = population.bounds().orElseThrow();
    return new Cell(bounds.x(), bounds.y());
  }

  /** Returns the apgcode. */
  @Override
  public String toString() {
    return apgcode;
  }
}
