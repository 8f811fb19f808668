package dev.parlor.dots.search;

import com.google.common.primitives.ImmutableIntArray;
import dev.parlor.dots.board.Board;
import dev.parlor.dots.board.Captures;
import dev.parlor.dots.graph.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * One search for hints. It values every reasonable move, and keeps the last pass that finished.
 * Until one has, a move's margin is only its gain.
 */
public final class Ranking implements Workspace.Task {
  /** A move and its margin. The gain counts the boxes it takes, or below zero those it gives. */
  public record Entry(int line, int gain, int margin, boolean exact) {}

  private static final Comparator<Entry> BEST_FIRST = Comparator.comparingInt(Entry::margin)
      .thenComparingInt(Entry::gain)
      .reversed()
      .thenComparingInt(Entry::line);

  private final Board board;
  private final Position root;
  private final Workspace workspace;
  private List<Entry> entries = new ArrayList<>();

  public Ranking(Board board, Settings settings) {
    Budget budget = new Budget(settings);
    this.board = board;
    root = new Position(board);
    workspace = new Workspace(root, settings, budget);
    if (root.captures().boxCount() > 0) {
      addCaptures(root.captures());
    } else {
      ImmutableIntArray lines = root.openings();
      ImmutableIntArray gifts = root.gifts();
      for (int i = 0; i < lines.length(); i++) {
        add(lines.get(i), -gifts.get(i));
      }
    }
  }

  private void addCaptures(Captures captures) {
    board
        .freeLines()
        .filter(line -> board.boxesClosedBy(line) > 0)
        .forEach(line -> add(line, board.boxesClosedBy(line)));
    if (captures.freeLines().isEmpty()) {
      add(captures.decliningLine(), -captures.handoutSize());
    }
  }

  private void add(int line, int gain) {
    entries.add(new Entry(line, gain, gain, false));
  }

  public List<Entry> rank() {
    if (!entries.isEmpty()) {
      workspace.run(this);
    }
    workspace.budget.report();
    int bestSafe = entries.stream()
        .filter(entry -> entry.gain() == 0)
        .mapToInt(Entry::margin)
        .max()
        .orElse(Integer.MIN_VALUE);
    return entries.stream()
        .filter(entry -> entry.gain() >= 0 || entry.margin() >= bestSafe)
        .sorted(BEST_FIRST)
        .toList();
  }

  @Override
  public boolean estimate(int depth) {
    Lookahead lookahead = workspace.lookahead;
    lookahead.startPass(depth);
    List<Entry> valued = value(next -> lookahead.value(next.newGraph(), depth - 1));
    entries = lookahead.isExact() ? asExact(valued) : valued;
    return lookahead.isExact();
  }

  @Override
  public void prove() {
    Solver solver = workspace.newSolver();
    entries = asExact(value(next -> solver.value(next, 0)));
  }

  @Override
  public boolean isPartlyProved() {
    return false;
  }

  private List<Entry> value(ToIntFunction<Position> graphValue) {
    List<Entry> valued = new ArrayList<>();
    for (Entry entry : entries) {
      workspace.meter.poll();
      Board after = board.copy();
      int closed = after.draw(entry.line());
      Position next = new Position(after);
      int rest = Solver.margin(next, graphValue.applyAsInt(next));
      valued.add(new Entry(entry.line(), entry.gain(), closed > 0 ? closed + rest : -rest, false));
    }
    return valued;
  }

  private static List<Entry> asExact(List<Entry> entries) {
    return entries.stream()
        .map(entry -> new Entry(entry.line(), entry.gain(), entry.margin(), true))
        .toList();
  }
}
