package dev.parlor.life.tree;

import com.google.common.collect.AbstractIterator;
import dev.parlor.core.internal.Limits;
import dev.parlor.life.Cell;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Walks a tree in reading order, one band of 64 rows at a time, skipping the empty ones. A band of
 * branches splits into its northern and its southern half until it is a band of leaves.
 */
public final class Bands extends AbstractIterator<Bands.Band> {
  private static final int BYTES_PER_PLACE = 96;

  /** A node with live cells, and its leftmost column. */
  public record Place(long left, Node node) {}

  /** Nodes of one level whose top row is {@code top}, from left to right. */
  public record Band(long top, List<Place> places) {}

  private final Deque<Band> pending = new ArrayDeque<>();

  /** Creates a walk whose bands hold only leaves. */
  public Bands(Quadtree cells) {
    Branch root = cells.root();
    if (!root.isEmpty()) {
      pending.push(new Band(-root.half(), List.of(new Place(-root.half(), root))));
    }
  }

  public static Stream<Cell> cells(Quadtree cells) {
    return StreamSupport.stream(
        Spliterators.spliteratorUnknownSize(new Cells(new Bands(cells)), Spliterator.ORDERED),
        false);
  }

  @Override
  protected @Nullable Band computeNext() {
    while (!pending.isEmpty()) {
      Band band = pending.pop();
      if (band.places().get(0).node() instanceof Branch branch) {
        pushHalf(band, 2, band.top() + branch.half());
        pushHalf(band, 0, band.top());
      } else {
        return band;
      }
    }
    return endOfData();
  }

  private void pushHalf(Band band, int westQuadrant, long top) {
    Limits.checkMemory(
        "listing one row of the pattern",
        2L * band.places().size() * BYTES_PER_PLACE,
        Limits.halfTheHeap());
    List<Place> half = new ArrayList<>();
    for (Place place : band.places()) {
      Branch branch = (Branch) place.node();
      for (int quadrant = westQuadrant; quadrant <= westQuadrant + 1; quadrant++) {
        if (!branch.quadrant(quadrant).isEmpty()) {
          half.add(new Place(place.left() + branch.offsetX(quadrant), branch.quadrant(quadrant)));
        }
      }
    }
    if (!half.isEmpty()) {
      pending.push(new Band(top, half));
    }
  }

  private static final class Cells extends AbstractIterator<Cell> {
    private final Iterator<Band> bands;
    private Band band = new Band(0, List.of());
    private int row = Leaf.SIZE - 1;
    private int place = -1;
    private long unseen;

    Cells(Iterator<Band> bands) {
      this.bands = bands;
    }

    @Override
    protected @Nullable Cell computeNext() {
      while (unseen == 0) {
        if (!nextWord()) {
          return endOfData();
        }
      }
      int column = Long.numberOfTrailingZeros(unseen);
      unseen &= unseen - 1;
      return new Cell(band.places().get(place).left() + column, band.top() + row);
    }

    private boolean nextWord() {
      if (++place >= band.places().size()) {
        place = 0;
        if (++row >= Leaf.SIZE) {
          if (!bands.hasNext()) {
            return false;
          }
          band = bands.next();
          row = 0;
        }
      }
      unseen = ((Leaf) band.places().get(place).node()).row(row);
      return true;
    }
  }
}
