package dev.parlor.life.state;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.math.LongMath;
import dev.parlor.core.LimitExceededException;
import dev.parlor.core.internal.AtomicFiles;
import dev.parlor.core.internal.Controls;
import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.MemoryAccount;
import dev.parlor.core.internal.Text;
import dev.parlor.life.Cell;
import dev.parlor.life.Fate;
import dev.parlor.life.Grid;
import dev.parlor.life.PatternFormat;
import dev.parlor.life.Population;
import dev.parlor.life.Raster;
import dev.parlor.life.Region;
import dev.parlor.life.Rule;
import dev.parlor.life.engine.Algorithm;
import dev.parlor.life.format.Comments;
import dev.parlor.life.format.PatternFile;
import dev.parlor.life.format.PatternWriter;
import dev.parlor.life.format.SvgWriter;
import dev.parlor.life.rule.HistoryRule;
import dev.parlor.life.rule.RuleDefinition;
import dev.parlor.life.run.Snapshot;
import dev.parlor.life.surface.Surface;
import dev.parlor.life.tree.Bands;
import dev.parlor.life.tree.BitPlanes;
import dev.parlor.life.tree.Crop;
import dev.parlor.life.tree.LazyStreams;
import dev.parlor.life.tree.Quadtree;
import dev.parlor.life.tree.RandomFill;
import dev.parlor.life.tree.SetOperation;
import dev.parlor.life.tree.Symmetry;
import dev.parlor.life.tree.TreeBuilder;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The implementation of {@link Population}: bit planes of cells with a rule, a grid, an age, a name
 * and comments. The cells always lie inside the grid, and are in states that the rule has.
 */
public record TreePopulation(
    BitPlanes planes, Rule rule, Grid grid, long age, String name, Comments comments)
    implements Population {
  public static final TreePopulation EMPTY =
      new TreePopulation(Quadtree.EMPTY, Rule.conway(), Grid.plane(), 0, "", Comments.NONE);

  private static final Controls DEFAULT_CONTROLS = Controls.defaults();

  public TreePopulation {
    requireNonNull(rule, "rule");
    requireNonNull(name, "name");
    checkArgument(age >= 0, "the age is negative: %s", age);
    Limits.checkAtMost("the age", age, Region.LIMIT);
  }

  public static TreePopulation of(Population population) {
    return (TreePopulation) requireNonNull(population, "population");
  }

  public static TreePopulation of(Iterable<Cell> cells) {
    try (MemoryAccount memory = MemoryAccount.open("the pattern")) {
      TreeBuilder builder = new TreeBuilder(memory);
      cells.forEach(cell -> builder.add(cell.x(), cell.y()));
      return EMPTY.with(builder.build());
    }
  }

  static TreePopulation of(PatternFile file) {
    Snapshot snapshot = file.snapshot();
    return new TreePopulation(
        snapshot.cells(),
        snapshot.rule(),
        snapshot.grid(),
        file.age(),
        file.name(),
        file.comments());
  }

  public static TreePopulation soup(Region region, double density, long seed) {
    return EMPTY.with(RandomFill.of(region, density, seed));
  }

  public TreePopulation with(BitPlanes newPlanes) {
    return new TreePopulation(newPlanes, rule, grid, age, name, comments);
  }

  /** Returns the cells in any state but 0. */
  public Quadtree tree() {
    return planes.live();
  }

  public Snapshot snapshot() {
    return new Snapshot(planes, rule, grid);
  }

  public TreePopulation advance(long generations, Algorithm algorithm, Controls controls) {
    checkCanAdvance(generations);
    return after(generations, algorithm.advance(snapshot(), generations, controls));
  }

  void checkCanAdvance(long generations) {
    checkArgument(generations >= 0, "cannot run %s generations", generations);
    Limits.checkAtMost(
        "the age after the run", LongMath.saturatedAdd(age, generations), Region.LIMIT);
  }

  /** Returns this population some generations older, with the cells that it has then. */
  TreePopulation after(long generations, BitPlanes later) {
    return new TreePopulation(later, rule, grid, age + generations, name, comments);
  }

  @Override
  public Population withName(String newName) {
    return new TreePopulation(planes, rule, grid, age, newName, comments);
  }

  @Override
  public Population withComments(List<String> newComments) {
    return new TreePopulation(planes, rule, grid, age, name, comments.replacedBy(newComments));
  }

  @Override
  public Population withAge(long newAge) {
    return new TreePopulation(planes, rule, grid, newAge, name, comments);
  }

  @Override
  public Population withRule(Rule newRule) {
    return new TreePopulation(checkStates(planes, newRule), newRule, grid, age, name, comments);
  }

  /** Returns the cells, or refuses them if one is in a state that a rule lacks. */
  private static BitPlanes checkStates(BitPlanes cells, Rule rule) {
    if (cells.planeCount() > 1) {
      try (MemoryAccount memory = MemoryAccount.open("the check of the states")) {
        checkHasState(rule, cells.highestState(memory));
      }
    }
    return cells;
  }

  private static void checkHasState(Rule rule, int state) {
    checkArgument(
        state >= 0 && state < rule.stateCount(), "the rule %s has no state %s", rule, state);
  }

  @Override
  public Population withoutHistory() {
    return RuleDefinition.of(rule) instanceof HistoryRule
        ? edited(planes::inOddStates).withRule(Rule.conway())
        : this;
  }

  @Override
  public Population withGrid(Grid newGrid) {
    Surface.of(newGrid).checkInside(tree());
    return new TreePopulation(planes, rule, newGrid, age, name, comments);
  }

  @Override
  public boolean isAlive(long x, long y) {
    Cell cell = surface().wrap(x, y);
    return tree().isAlive(cell.x(), cell.y());
  }

  @Override
  public int state(long x, long y) {
    Cell cell = surface().wrap(x, y);
    return planes.state(cell.x(), cell.y());
  }

  @Override
  public Population withState(long x, long y, int state) {
    checkHasState(rule, state);
    Cell cell = state == 0 ? surface().wrap(x, y) : surface().place(x, y);
    return with(planes.withState(cell.x(), cell.y(), state));
  }

  @Override
  public boolean isEmpty() {
    return tree().isEmpty();
  }

  @Override
  public Optional<Region> bounds() {
    return tree().bounds();
  }

  @Override
  public long cellCount() {
    long count = tree().root().count();
    if (count == Long.MAX_VALUE && bigCellCount().bitLength() >= Long.SIZE) {
      throw new LimitExceededException(
          "a long cannot hold the count of " + bigCellCount() + " cells; use bigCellCount");
    }
    return count;
  }

  @Override
  public long cellCount(Region region) {
    return liveIn(region).cellCount();
  }

  @Override
  public BigInteger bigCellCount() {
    return tree().root().bigCount();
  }

  @Override
  public Stream<Cell> cells() {
    return Bands.cells(tree());
  }

  @Override
  public Stream<Cell> cells(Region region) {
    return liveIn(region).cells();
  }

  /** Crops the live cells alone, for a query to which the states do not matter. */
  private Population liveIn(Region region) {
    return edited(memory -> Crop.of(tree(), region, memory));
  }

  @Override
  public boolean hasSameCells(Population other) {
    return planes.equals(of(other).planes);
  }

  @Override
  public String picture() {
    return bounds().map(bounds -> picture(bounds, '*', '.')).orElse("");
  }

  @Override
  public String picture(Region window, char alive, char dead) {
    return TextPicture.of(planes, window, alive, dead);
  }

  @Override
  public String toSvg() {
    return toSvg(SvgWriter.windowAround(this));
  }

  @Override
  public String toSvg(Region window) {
    return SvgWriter.write(this, window);
  }

  @Override
  public Raster raster(Region window, int maxColumns, int maxRows) {
    return DensityRaster.of(planes, window, maxColumns, maxRows);
  }

  @Override
  public Raster raster(Cell origin, long scale, int columns, int rows) {
    return DensityRaster.of(planes, origin, scale, columns, rows);
  }

  @Override
  public String toText(PatternFormat format) {
    return PatternWriter.of(format).toText(toFile());
  }

  @Override
  public void write(OutputStream out, PatternFormat format) throws IOException {
    PatternWriter.of(format).write(toFile(), out);
  }

  @Override
  public void write(Path file, PatternFormat format) throws IOException {
    AtomicFiles.write(file, out -> write(out, format));
  }

  private PatternFile toFile() {
    return new PatternFile(snapshot(), age, name, comments);
  }

  @Override
  public Population next() {
    return advance(1);
  }

  @Override
  public Population advance(long generations) {
    return advance(generations, Algorithm.AUTOMATIC, DEFAULT_CONTROLS);
  }

  @Override
  public Stream<Population> generations() {
    PopulationRunner runner = new PopulationRunner(this, Algorithm.AUTOMATIC, DEFAULT_CONTROLS);
    return LazyStreams.of(
        Stream.<Population>iterate(this, last -> runner.advance(1)).iterator());
  }

  @Override
  public Fate go(long generationLimit) {
    return FateSearch.run(this, generationLimit, DEFAULT_CONTROLS);
  }

  @Override
  public Population insert(long x, long y) {
    return withState(x, y, 1);
  }

  @Override
  public Population delete(long x, long y) {
    return withState(x, y, 0);
  }

  @Override
  public Population group(long x, long y) {
    return edited(memory -> groupAt(x, y, memory));
  }

  @Override
  public Population erase(long x, long y) {
    return edited(
        memory -> planes.without(FloodFill.groupAt(tree(), surface(), x, y, memory), memory));
  }

  @Override
  public Population transfer(Cell from, Cell to) {
    return edited(memory -> {
      BitPlanes group = groupAt(from.x(), from.y(), memory);
      Cell source = surface().place(from.x(), from.y());
      Cell target = surface().place(to.x(), to.y());
      BitPlanes moved = moved(group, target.x() - source.x(), target.y() - source.y(), memory);
      return planes.without(group.live(), memory).overlay(moved, memory);
    });
  }

  private BitPlanes groupAt(long x, long y, MemoryAccount memory) {
    return planes.select(FloodFill.groupAt(tree(), surface(), x, y, memory), memory);
  }

  @Override
  public Population move(long dx, long dy) {
    return edited(memory -> moved(planes, dx, dy, memory));
  }

  private BitPlanes moved(BitPlanes cells, long dx, long dy, MemoryAccount memory) {
    return cells.map(plane -> surface().move(plane, dx, dy, memory));
  }

  @Override
  public Population scratch() {
    return with(Quadtree.EMPTY);
  }

  @Override
  public Population rotateClockwise() {
    return turned(Symmetry.CLOCKWISE);
  }

  @Override
  public Population rotateCounterclockwise() {
    return turned(Symmetry.COUNTERCLOCKWISE);
  }

  private Population turned(Symmetry symmetry) {
    return bounds()
        .map(box ->
            edited(memory -> planes.map(plane -> surface().turn(plane, symmetry, box, memory))))
        .orElse(this);
  }

  @Override
  public Population flipLeftRight() {
    return turned(Symmetry.LEFT_RIGHT);
  }

  @Override
  public Population flipTopBottom() {
    return turned(Symmetry.TOP_BOTTOM);
  }

  @Override
  public Population crop(Region region) {
    return edited(memory -> planes.map(plane -> Crop.of(plane, region, memory)));
  }

  @Override
  public Population union(Population other) {
    BitPlanes added = checkStates(of(other).planes, rule);
    surface().checkInside(added.live());
    return edited(memory -> planes.overlay(added, memory));
  }

  @Override
  public Population difference(Population other) {
    return edited(memory -> planes.without(of(other).tree(), memory));
  }

  @Override
  public Population intersection(Population other) {
    return edited(memory ->
        planes.select(SetOperation.INTERSECTION.apply(tree(), of(other).tree(), memory), memory));
  }

  /** Returns this population with the cells that an edit makes, on the default memory budget. */
  private Population edited(Function<MemoryAccount, BitPlanes> edit) {
    try (MemoryAccount memory = MemoryAccount.open("the edit")) {
      return with(edit.apply(memory));
    }
  }

  private Surface surface() {
    return Surface.of(grid);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TreePopulation that
        && age == that.age
        && name.equals(that.name)
        && snapshot().equals(that.snapshot());
  }

  @Override
  public int hashCode() {
    return Objects.hash(snapshot(), age, name);
  }

  @Override
  public String toString() {
    return (name.isEmpty() ? "" : Text.quote(name) + ": ") + bigCellCount() + " cells"
        + bounds().map(bounds -> " in " + bounds).orElse("") + ", age " + age + ", " + rule
        + (grid.isUnbounded() ? "" : " on a " + grid);
  }
}
