package dev.parlor.dots;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.FormatException;
import dev.parlor.core.LimitExceededException;
import dev.parlor.core.Outcome;
import dev.parlor.core.internal.Text;
import dev.parlor.core.internal.TextFiles;
import dev.parlor.dots.board.Grid;
import dev.parlor.dots.format.PictureReader;
import dev.parlor.dots.rules.Sheet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A board in play: its lines, its boxes' owners, the player to move and the last move. Immutable
 * and thread-safe. There are no secrets, so it is also each player's view.
 */
public final class DotsState {
  private final Sheet sheet;

  DotsState(Sheet sheet) {
    this.sheet = sheet;
  }

  /**
   * Reads what {@link #picture} drew, or a puzzle typed at any scale.
   *
   * <pre>
   * +-+-+
   * |A| |
   * +-+ +
   * B to move
   * </pre>
   *
   * @param picture rows of dots and what lies between them; without a caption, player 0 is to move
   * @return the state
   * @throws FormatException if it is no picture, or breaks the rules
   * @throws LimitExceededException if the board is over 32 by 32, or the text over 1 MiB
   */
  public static DotsState parse(String picture) {
    return new DotsState(PictureReader.read(picture));
  }

  /**
   * Reads a picture from a file, as {@link #parse} does.
   *
   * @param file text in UTF-8 or UTF-16
   * @return the state
   * @throws IOException if the file cannot be read
   */
  public static DotsState read(Path file) throws IOException {
    return parse(TextFiles.read(file, Text.MAX_TYPED_LENGTH));
  }

  /** {@return the number of rows of boxes} */
  public int rowCount() {
    return sheet.grid().rows();
  }

  /** {@return the number of columns of boxes} */
  public int columnCount() {
    return sheet.grid().columns();
  }

  /** {@return the number of lines, drawn or free, which is also the highest line number} */
  public int lineCount() {
    return sheet.grid().lineCount();
  }

  /**
   * {@return whether a line is drawn}
   *
   * @param line a line of this board
   * @throws IllegalArgumentException if the board has no such line
   */
  public boolean isDrawn(Line line) {
    return sheet.drawn().get(indexOf(line));
  }

  /**
   * {@return where a line lies}
   *
   * @param line a line of this board
   * @throws IllegalArgumentException if the board has no such line
   */
  public Place placeOf(Line line) {
    Grid grid = sheet.grid();
    int index = indexOf(line);
    return new Place(grid.rowOf(index), grid.columnOf(index), grid.isHorizontal(index));
  }

  /**
   * {@return the line at a place}
   *
   * @param place a place on this board
   * @throws IllegalArgumentException if it is off the board
   */
  public Line lineAt(Place place) {
    int row = place.row();
    int column = place.column();
    boolean horizontal = place.isHorizontal();
    checkArgument(
        isBelow(row, rowCount() + (horizontal ? 1 : 0))
            && isBelow(column, columnCount() + (horizontal ? 0 : 1)),
        "a %s board has no %s line from row %s, column %s",
        sheet.grid(),
        horizontal ? "horizontal" : "vertical",
        row,
        column);
    return Line.atIndex(
        horizontal ? sheet.grid().horizontal(row, column) : sheet.grid().vertical(row, column));
  }

  /**
   * {@return the player who closed a box, or empty while it is open}
   *
   * @param row the box's row, from 0
   * @param column the box's column, from 0
   * @throws IllegalArgumentException if the board has no such box
   */
  public OptionalInt owner(int row, int column) {
    checkArgument(
        isBelow(row, rowCount()) && isBelow(column, columnCount()),
        "a %s board has no box at row %s, column %s",
        sheet.grid(),
        row,
        column);
    int owner = sheet.owner(sheet.grid().box(row, column));
    return owner == Sheet.NONE ? OptionalInt.empty() : OptionalInt.of(owner);
  }

  /**
   * {@return how many boxes a player has closed}
   *
   * @param player 0 or 1
   * @throws IllegalArgumentException if there is no such player
   */
  public int score(int player) {
    return sheet.score(checkPlayer(player));
  }

  /** {@return the line drawn last; empty at the start, or if a typed picture marked none} */
  public Optional<Line> lastMove() {
    return sheet.lastLine() == Sheet.NONE
        ? Optional.empty()
        : Optional.of(Line.atIndex(sheet.lastLine()));
  }

  /** {@return the player to move, or empty once the board is full} */
  public OptionalInt toMove() {
    return sheet.isOver() ? OptionalInt.empty() : OptionalInt.of(sheet.mover());
  }

  /** {@return how the game ended, with boxes as scores, or empty while it goes on} */
  public Optional<Outcome> outcome() {
    return sheet.outcome();
  }

  /** {@return the board in the {@linkplain PictureStyle#standard standard} style} */
  public String picture() {
    return picture(PictureStyle.standard());
  }

  /**
   * {@return the board in ASCII, with a caption} Each line ends in {@code \n}. In any style it
   * {@linkplain #parse parses} back to an equal state.
   *
   * @param style how to draw it
   */
  public String picture(PictureStyle style) {
    return style.writer().write(sheet);
  }

  Sheet sheet() {
    return sheet;
  }

  int checkedMover() {
    checkArgument(!sheet.isOver(), "the game is over, so there is no move to choose");
    return sheet.mover();
  }

  static int checkPlayer(int player) {
    checkArgument(player == 0 || player == 1, "the players are 0 and 1, not %s", player);
    return player;
  }

  private int indexOf(Line line) {
    checkArgument(line.number() <= lineCount(), "a %s board has no line %s", sheet.grid(), line);
    return line.index();
  }

  private static boolean isBelow(int index, int count) {
    return index >= 0 && index < count;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DotsState that && sheet.equals(that.sheet);
  }

  @Override
  public int hashCode() {
    return sheet.hashCode();
  }

  /** {@return the picture} */
  @Override
  public String toString() {
    return picture();
  }
}
