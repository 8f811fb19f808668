package dev.parlor.life.tile;

import static dev.parlor.life.kernel.Kernel.LANES;

import dev.parlor.life.kernel.Kernel;
import dev.parlor.life.tree.Leaf;
import java.util.Arrays;

/**
 * Runs the due rows of many tiles through the kernel together.
 *
 * <p>Each tile's rows are copied in with a margin from its neighbors all round, one under another
 * in the kernel's lanes. Wrong cells creep in from the border by one a generation, so the margin
 * absorbs a whole round, and the kernel's loop is long and knows nothing of tiles. The batch is
 * small enough to stay in the first-level cache.
 */
final class Batch {
  /** Told which rows and columns of a tile differ from a round ago. */
  @FunctionalInterface
  interface ChangeListener {
    void changed(Tile tile, int firstRow, int lastRow, long columns);
  }

  private static final int FULL_LANE = 160;
  private static final int LANE_CAPACITY = FULL_LANE + Tile.HEIGHT + 2 * Tile.MARGIN;
  private static final int MAX_PIECES = 128;

  /**
   * The rows from {@code first} to before {@code end} of a tile, and where they start in the batch.
   */
  private static final class Piece {
    Tile tile = Tile.VOID;
    int first;
    int end;
    int at;
  }

  private final Kernel kernel;
  private final Board board;
  private final ChangeListener listener;
  private final long[] words = new long[LANE_CAPACITY * LANES];
  private final int[] laneHeights = new int[LANES];
  private final Piece[] pieces = new Piece[MAX_PIECES];
  private int pieceCount;
  private int lane;
  private int tallestLane;
  private boolean hasFence;
  private int phase;
  private int generations;

  Batch(Kernel kernel, Board board, ChangeListener listener) {
    this.kernel = kernel;
    this.board = board;
    this.listener = listener;
    Arrays.setAll(pieces, i -> new Piece());
  }

  void beginRound(int readPhase, int generationCount) {
    phase = readPhase;
    generations = generationCount;
  }

  /** Queues rows of a tile, and runs the batch if that fills it. */
  void add(Tile tile, int first, int end) {
    Piece piece = pieces[pieceCount++];
    piece.tile = tile;
    piece.first = first;
    piece.end = end;
    piece.at = laneHeights[lane] * LANES + lane;
    gather(tile, first - generations, end + generations, piece.at);
    hasFence |= tile.isFenced;
    laneHeights[lane] += end - first + 2 * generations;
    tallestLane = Math.max(tallestLane, laneHeights[lane]);
    lane = shortestLane();
    if (laneHeights[lane] > FULL_LANE || pieceCount == MAX_PIECES) {
      run();
    }
  }

  private int shortestLane() {
    // Packing each lane's number under its height leaves no branch to mispredict.
    int shortest = Integer.MAX_VALUE;
    for (int i = 0; i < LANES; i++) {
      shortest = Math.min(shortest, laneHeights[i] * LANES + i);
    }
    return shortest % LANES;
  }

  private void gather(Tile tile, int first, int end, int at) {
    if (first < 0) {
      int height = tile.northHeight;
      copyRows(tile, -1, height + first, height, at);
    }
    copyRows(
        tile, 0, Math.max(first, 0), Math.min(end, tile.height), at + Math.max(-first, 0) * LANES);
    if (end > tile.height) {
      copyRows(tile, 1, 0, end - tile.height, at + (tile.height - first) * LANES);
    }
  }

  /**
   * Copies rows of the three tiles that are {@code dy} below {@code tile}, joined into one word.
   */
  private void copyRows(Tile tile, int dy, int first, int end, int at) {
    Tile westTile = tile.neighbor(-1, dy);
    long[] west = westTile.rows;
    long[] middle = tile.neighbor(0, dy).rows;
    long[] east = tile.neighbor(1, dy).rows;
    int westWidth = westTile.width;
    int width = tile.width;
    int from = phase + first;
    for (int i = 0; i < end - first; i++) {
      words[at + i * LANES] =
          west[from + i] >>> westWidth | middle[from + i] | east[from + i] << width;
    }
  }

  /** Computes the queued rows, and writes them to their tiles' other phase. */
  void run() {
    for (int done = 0; done < generations; done++) {
      kernel.step(words, tallestLane - 2 * done);
      for (int i = 0; hasFence && i < pieceCount; i++) {
        clearBeyondFence(pieces[i], generations - done - 1);
      }
    }
    for (int i = 0; i < pieceCount; i++) {
      scatter(pieces[i]);
    }
    Arrays.fill(laneHeights, 0);
    pieceCount = 0;
    lane = 0;
    tallestLane = 0;
    hasFence = false;
  }

  /** Kills what was just born outside a bounded plane, in a piece with {@code margin} rows left. */
  private void clearBeyondFence(Piece piece, int margin) {
    Tile tile = piece.tile;
    if (!tile.isFenced) {
      return;
    }
    long inside = Leaf.columns(
        board.across.endsAt(tile.column, -1) ? Tile.MARGIN : 0,
        board.across.endsAt(tile.column, 1) ? Tile.MARGIN + tile.width : Long.SIZE);
    int top = board.down.endsAt(tile.row, -1) ? 0 : Integer.MIN_VALUE;
    int bottom = board.down.endsAt(tile.row, 1) ? tile.height : Integer.MAX_VALUE;
    for (int y = piece.first - margin, at = piece.at; y < piece.end + margin; y++, at += LANES) {
      words[at] &= y >= top && y < bottom ? inside : 0;
    }
  }

  private void scatter(Piece piece) {
    Tile tile = piece.tile;
    long[] rows = tile.rows;
    long ownColumns = tile.ownColumns();
    int before = phase + piece.first;
    int after = (phase ^ Tile.HEIGHT) + piece.first;
    int count = piece.end - piece.first;
    int at = piece.at;
    long changedColumns = 0;
    for (int i = 0; i < count; i++) {
      long row = words[at + i * LANES] & ownColumns;
      changedColumns |= row ^ rows[before + i];
      rows[after + i] = row;
    }
    if (changedColumns != 0) {
      int first = 0;
      while (rows[before + first] == rows[after + first]) {
        first++;
      }
      int last = count - 1;
      while (rows[before + last] == rows[after + last]) {
        last--;
      }
      listener.changed(tile, piece.first + first, piece.first + last, changedColumns);
    }
  }
}
