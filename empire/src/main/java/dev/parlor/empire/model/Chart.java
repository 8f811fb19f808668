package dev.parlor.empire.model;

import dev.parlor.empire.PieceType;
import dev.parlor.empire.Terrain;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The map as one side remembers it: for each square the terrain, any enemy piece, and the round of
 * the last look, packed into one int.
 */
public final class Chart {
  private static final Terrain[] TERRAINS = Terrain.values();
  private static final PieceType[] TYPES = PieceType.values();
  private static final int ENEMY_SHIFT = 3;
  private static final int ROUND_SHIFT = 7;
  private static final int TERRAIN_MASK = (1 << ENEMY_SHIFT) - 1;
  private static final int CONTENT_MASK = (1 << ROUND_SHIFT) - 1;

  private final Size size;
  private final SquareGrid cells;

  private Chart(Size size, SquareGrid cells) {
    this.size = size;
    this.cells = cells;
  }

  public static Chart unexplored(Size size) {
    return new Chart(size, SquareGrid.blank(size));
  }

  public Size size() {
    return size;
  }

  public Terrain terrain(int square) {
    return TERRAINS[cells.get(square) & TERRAIN_MASK];
  }

  public @Nullable PieceType enemy(int square) {
    int code = (cells.get(square) & CONTENT_MASK) >> ENEMY_SHIFT;
    return code == 0 ? null : TYPES[code - 1];
  }

  /** Returns the round of the last look, or 0 for none. */
  public int lastSeen(int square) {
    return cells.get(square) >> ROUND_SHIFT;
  }

  /** Names each square that differs in another chart of the same size. */
  public void forEachDifference(Chart other, IntConsumer action) {
    cells.forEachDifference(other.cells, action);
  }

  public Editor edit() {
    return new Editor();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Chart that && size.equals(that.size) && cells.equals(that.cells);
  }

  @Override
  public int hashCode() {
    return cells.hashCode();
  }

  /** A batch of observations. It is spent after {@link #done}. */
  public final class Editor {
    private final SquareGrid.Editor editor = cells.edit();

    /** Notes what is on a square, and returns whether the chart showed anything else before. */
    @SuppressWarnings("EnumOrdinal") // The ordinals never leave this class.
    public boolean note(int square, Terrain terrain, @Nullable PieceType enemy, int round) {
      int content = terrain.ordinal() | (enemy == null ? 0 : enemy.ordinal() + 1) << ENEMY_SHIFT;
      return (editor.set(square, round << ROUND_SHIFT | content) & CONTENT_MASK) != content;
    }

    public Chart done() {
      return new Chart(size, editor.done());
    }
  }
}
