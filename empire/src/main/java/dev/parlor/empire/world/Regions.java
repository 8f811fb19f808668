package dev.parlor.empire.world;

import dev.parlor.empire.model.Size;
import dev.parlor.empire.model.Squares;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;

/** The connected areas of some kind of square, joined in eight directions, without the edge. */
public final class Regions {
  /** The label of a square that is in no region. */
  public static final int NONE = 0;

  private final int[] labels;
  /** The size of each region, by label. */
  private final List<Integer> sizes = new ArrayList<>(List.of(0));

  /** Finds the regions of the squares that pass a test. */
  public Regions(Size size, IntPredicate member) {
    labels = new int[size.span()];
    boolean[] open = new boolean[size.span()];
    for (int row = 1; row < size.rows() - 1; row++) {
      for (int column = 1; column < size.columns() - 1; column++) {
        open[Squares.at(row, column)] = member.test(Squares.at(row, column));
      }
    }
    int[] queue = new int[size.area()];
    for (int square = 0; square < open.length; square++) {
      if (open[square]) {
        sizes.add(fill(square, sizes.size(), open, queue));
      }
    }
  }

  private int fill(int seed, int label, boolean[] open, int[] queue) {
    int count = 0;
    queue[count++] = seed;
    open[seed] = false;
    for (int head = 0; head < count; head++) {
      labels[queue[head]] = label;
      for (int way = 0; way < Squares.AROUND; way++) {
        int next = Squares.neighbor(queue[head], way);
        if (open[next]) {
          open[next] = false;
          queue[count++] = next;
        }
      }
    }
    return count;
  }

  /** Returns the label of a square's region, from 1, or {@link #NONE}. */
  public int at(int square) {
    return labels[square];
  }

  /** Returns the length of an array that labels index. */
  public int labelCount() {
    return sizes.size();
  }

  public int size(int label) {
    return sizes.get(label);
  }

  /** Returns the label of the first of the largest regions. */
  public int largest() {
    return sizes.indexOf(Collections.max(sizes));
  }
}
