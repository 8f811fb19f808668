package dev.parlor.empire.model;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One side's pieces in order of number. They sit in short pages, so that replacing one copies its
 * page and the list of pages. A birth or a death rebuilds the index of numbers, which is rarer.
 */
final class Roster {
  private static final int PAGE_BITS = 5;
  private static final int PAGE_SIZE = 1 << PAGE_BITS;
  private static final int PAGE_MASK = PAGE_SIZE - 1;

  private final int[] numbers;
  private final Unit[][] pages;

  private Roster(int[] numbers, Unit[][] pages) {
    this.numbers = numbers;
    this.pages = pages;
  }

  /** Returns the roster of pieces that are already in order. */
  static Roster of(List<Unit> units) {
    Unit[] all = units.toArray(new Unit[0]);
    int[] numbers = new int[all.length];
    Arrays.setAll(numbers, rank -> all[rank].number());
    Unit[][] pages = new Unit[(all.length + PAGE_MASK) / PAGE_SIZE][];
    Arrays.setAll(
        pages,
        page -> Arrays.copyOfRange(
            all, page * PAGE_SIZE, Math.min(all.length, (page + 1) * PAGE_SIZE)));
    return new Roster(numbers, pages);
  }

  @Nullable
  Unit find(int number) {
    int rank = Arrays.binarySearch(numbers, number);
    return rank < 0 ? null : pages[rank >> PAGE_BITS][rank & PAGE_MASK];
  }

  /** Returns a view of the pieces, which cannot be changed. */
  List<Unit> asList() {
    return new Listing();
  }

  Roster replacing(Unit unit) {
    int rank = Arrays.binarySearch(numbers, unit.number());
    Unit[][] copy = pages.clone();
    Unit[] page = pages[rank >> PAGE_BITS].clone();
    page[rank & PAGE_MASK] = unit;
    copy[rank >> PAGE_BITS] = page;
    return new Roster(numbers, copy);
  }

  /** Changes every piece, but not its number. */
  Roster map(UnaryOperator<Unit> change) {
    Unit[][] changed = new Unit[pages.length][];
    for (int page = 0; page < pages.length; page++) {
      changed[page] = new Unit[pages[page].length];
      for (int slot = 0; slot < changed[page].length; slot++) {
        changed[page][slot] = change.apply(pages[page][slot]);
      }
    }
    return new Roster(numbers, changed);
  }

  Roster plusNewest(Unit unit) {
    List<Unit> units = new ArrayList<>(asList());
    units.add(unit);
    return of(units);
  }

  Roster without(int number) {
    List<Unit> units = new ArrayList<>(asList());
    units.remove(Arrays.binarySearch(numbers, number));
    return of(units);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Roster that && Arrays.deepEquals(pages, that.pages);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(pages);
  }

  private final class Listing extends AbstractList<Unit> implements RandomAccess {
    @Override
    public Unit get(int rank) {
      Objects.checkIndex(rank, numbers.length);
      return pages[rank >> PAGE_BITS][rank & PAGE_MASK];
    }

    @Override
    public int size() {
      return numbers.length;
    }
  }
}
