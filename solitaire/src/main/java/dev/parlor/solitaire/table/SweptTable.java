package dev.parlor.solitaire.table;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.parlor.solitaire.rules.Layout.ENGLISH;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import dev.parlor.core.Progress;
import dev.parlor.core.internal.Controls;
import dev.parlor.solitaire.Hole;
import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.PegBoard;
import dev.parlor.solitaire.WinTable;
import dev.parlor.solitaire.rules.Board;
import dev.parlor.solitaire.rules.JumpBits;
import dev.parlor.solitaire.rules.Symmetries;
import dev.parlor.solitaire.rules.WinFilter;
import dev.parlor.solitaire.support.Bits;
import dev.parlor.solitaire.support.LinearMap;
import dev.parlor.solitaire.support.Memory;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of {@link WinTable}: a swept set of boards for each position class that a
 * last peg can be in. Single pegs fall into nine classes, but symmetries take six of them to the
 * other three, so a table for any finish sweeps only three.
 */
public final class SweptTable implements WinTable {
  /** Gives a packed board in the low bits and its position class above them, in one lookup. */
  private static final LinearMap PACK_AND_CLASSIFY = LinearMap.of(ENGLISH.holeCount(), index -> {
    long packed = Packing.pack(1L << index);
    return packed | ((long) Packing.classOf(packed) << ENGLISH.holeCount());
  });

  private static final int CLASS_SHIFT = ENGLISH.holeCount();
  private static final long PACKED_MASK = ENGLISH.allHoles();

  /** Where the boards of one class are looked up, and how they are turned and packed for it. */
  private record Route(ClassWins wins, LinearMap pack, boolean isTurned) implements WinFilter {
    int address(long pegs) {
      return ClassWins.address(pack.apply(pegs));
    }

    @Override
    public void judge(long[] boards, int count, int[] verdicts) {
      for (int i = 0; i < count; i++) {
        verdicts[i] = address(boards[i]);
      }
      for (int i = 0; i < count; i++) {
        verdicts[i] = wins.bit(verdicts[i]);
      }
    }
  }

  private final long goal;

  /** By position class. A class without a route has no winnable board. */
  private final @Nullable Route[] routes;

  private SweptTable(long goal, @Nullable Route[] routes) {
    this.goal = goal;
    this.routes = routes;
  }

  public static SweptTable from(WinTable table) {
    return (SweptTable) requireNonNull(table, "table");
  }

  /** Builds the table for a last peg in any of the {@code goal}'s holes. */
  public static SweptTable build(long goal, Controls controls) {
    List<LinearMap> symmetries = Symmetries.keeping(goal, ENGLISH);
    List<Detour> detours =
        Bits.each(goal).mapToObj(peg -> Detour.of(peg, symmetries)).toList();
    Map<Integer, ClassWins> swept =
        sweep(detours.stream().map(Detour::sweptClass).distinct().toList(), goal, controls);
    @Nullable Route[] routes = new Route[Packing.CLASS_COUNT];
    for (Detour detour : detours) {
      routes[detour.ownClass()] = new Route(
          requireNonNull(swept.get(detour.sweptClass())),
          LinearMap.of(
              ENGLISH.holeCount(), index -> Packing.pack(detour.turn().apply(1L << index))),
          detour.ownClass() != detour.sweptClass());
    }
    return new SweptTable(goal, routes);
  }

  /** The symmetry that takes a last peg's class to the least class that it can reach. */
  private record Detour(int ownClass, LinearMap turn, int sweptClass) {
    static Detour of(long peg, List<LinearMap> symmetries) {
      return symmetries.stream()
          .map(turn -> new Detour(classOf(peg), turn, classOf(turn.apply(peg))))
          .min(comparingInt(Detour::sweptClass))
          .orElseThrow();
    }
  }

  private static Map<Integer, ClassWins> sweep(
      List<Integer> classes, long goal, Controls controls) {
    Memory memory = new Memory("the table", controls.memoryBudget());
    memory.checkRoomFor(classes.size() * ClassWins.BYTES);
    AtomicInteger done = new AtomicInteger();
    int total = classes.size() * Sweep.LAYER_COUNT;
    Runnable afterLayer = () -> {
      controls.report(Progress.of("layers", done.incrementAndGet(), total));
      controls.checkNotStopped();
    };
    return Maps.toMap(classes, each -> new ClassWins(each, goal, memory, afterLayer));
  }

  private static int classOf(long pegs) {
    return (int) (PACK_AND_CLASSIFY.apply(pegs) >>> CLASS_SHIFT);
  }

  /** Returns an English board with this table's goal in place of its own. */
  public Board aim(PegBoard board) {
    return new Board(ENGLISH, Board.englishPegs(board), goal);
  }

  /** Returns whether a board has this table's layout and goal. */
  public boolean covers(Board board) {
    return board.layout().equals(ENGLISH) && board.goal() == goal;
  }

  private boolean canWin(long pegs) {
    long both = PACK_AND_CLASSIFY.apply(pegs);
    Route route = routes[(int) (both >>> CLASS_SHIFT)];
    if (route == null) {
      return false;
    }
    int address = route.isTurned() ? route.address(pegs) : ClassWins.address(both & PACKED_MASK);
    return route.wins().bit(address) != 0;
  }

  /** Returns the filter for a search from a board, whose boards are all of that one's class. */
  public WinFilter filterFrom(Board start) {
    Route route = routes[classOf(start.pegs())];
    return route != null && covers(start) ? route : WinFilter.NONE;
  }

  @Override
  public boolean canWin(PegBoard board) {
    return canWin(Board.englishPegs(board));
  }

  @Override
  public Optional<Hole> finish() {
    return new Board(ENGLISH, 0, goal).finish();
  }

  @Override
  public long size() {
    return sum(ClassWins::size);
  }

  @Override
  public long size(int pegCount) {
    checkArgument(
        pegCount >= 0 && pegCount <= ENGLISH.holeCount(),
        "an English board has 0 to 33 pegs, not %s",
        pegCount);
    return sum(wins -> wins.size(pegCount));
  }

  private long sum(ToLongFunction<ClassWins> count) {
    long sum = 0;
    for (Route route : routes) {
      sum += route == null ? 0 : count.applyAsLong(route.wins());
    }
    return sum;
  }

  @Override
  public List<Jump> winningJumps(PegBoard board) {
    long pegs = Board.englishPegs(board);
    return ENGLISH.jumps().stream()
        .filter(jump -> jump.isLegal(pegs) && canWin(pegs ^ jump.touched()))
        .map(JumpBits::jump)
        .toList();
  }

  @Override
  public Optional<List<Jump>> solution(PegBoard board) {
    return solution(board, choices -> choices.get(0));
  }

  /** Returns the solution in which {@code chooser} picks among the winning jumps at each turn. */
  public Optional<List<Jump>> solution(PegBoard board, Function<List<Jump>, Jump> chooser) {
    Board current = aim(board);
    if (!canWin(current)) {
      return Optional.empty();
    }
    ImmutableList.Builder<Jump> jumps = ImmutableList.builder();
    while (!current.isSolved()) {
      Jump jump = chooser.apply(winningJumps(current));
      jumps.add(jump);
      current = current.play(jump);
    }
    return Optional.of(jumps.build());
  }

  @Override
  public OptionalInt losingJumpIndex(PegBoard start, List<Jump> jumps) {
    OptionalInt losing = OptionalInt.empty();
    Board before = aim(start);
    for (int index = 0; index < jumps.size(); index++) {
      Board after = before.play(jumps.get(index));
      if (canWin(before) && !canWin(after)) {
        losing = OptionalInt.of(index);
      }
      before = after;
    }
    return losing;
  }

  @Override
  public String toString() {
    return size() + " winnable boards, finish " + new Board(ENGLISH, 0, goal).goalName();
  }
}
