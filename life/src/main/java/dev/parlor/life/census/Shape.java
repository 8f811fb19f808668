package dev.parlor.life.census;

import dev.parlor.core.internal.SplitMix64;
import dev.parlor.life.Cell;
import dev.parlor.life.Population;
import dev.parlor.life.Rule;
import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * A few cells in reading order, as a value. Each is packed as y * 2^32 + x, so that sorting gives
 * reading order and adding moves it.
 */
final class Shape {
  private final long[] cells;

  private Shape(long[] sorted) {
    this.cells = sorted;
  }

  /** Takes over an array of distinct cells. */
  static Shape of(long[] cells) {
    Arrays.sort(cells);
    return new Shape(cells);
  }

  /** Returns a population's cells, counted from {@code origin}, which must be near them. */
  static Shape of(Population population, Cell origin) {
    return new Shape(population
        .cells()
        .mapToLong(cell -> pack((int) (cell.x() - origin.x()), (int) (cell.y() - origin.y())))
        .toArray());
  }

  static long pack(int x, int y) {
    return ((long) y << Integer.SIZE) + x;
  }

  static int x(long cell) {
    return (int) cell;
  }

  static int y(long cell) {
    return (int) ((cell - x(cell)) >> Integer.SIZE);
  }

  int size() {
    return cells.length;
  }

  long cell(int index) {
    return cells[index];
  }

  /** Returns the index of a cell, or a negative number if it is dead. */
  int indexOf(long cell) {
    return Arrays.binarySearch(cells, cell);
  }

  LongStream cells() {
    return Arrays.stream(cells);
  }

  Shape map(LongUnaryOperator move) {
    long[] moved = new long[cells.length];
    Arrays.setAll(moved, index -> move.applyAsLong(cells[index]));
    return of(moved);
  }

  /** Returns this shape with its first cell at (0, 0), which is the same wherever it was. */
  Shape anchored() {
    return map(cell -> cell - cells[0]);
  }

  Shape plus(Shape other) {
    return of(LongStream.concat(cells(), other.cells()).toArray());
  }

  Population toPopulation(Rule rule) {
    return Population.of(cells().mapToObj(cell -> new Cell(x(cell), y(cell))).toList())
        .withRule(rule);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Shape that && Arrays.equals(cells, that.cells);
  }

  /** {@code Arrays.hashCode} would fold x onto y, and make most small shapes collide. */
  @Override
  public int hashCode() {
    long hash = 0;
    for (long cell : cells) {
      hash = SplitMix64.mix(hash + cell + 1);
    }
    return Long.hashCode(hash);
  }
}
