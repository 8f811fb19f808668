package dev.parlor.solitaire.rules;

import com.google.common.collect.Lists;
import dev.parlor.solitaire.rules.Grid.Step;
import dev.parlor.solitaire.support.LinearMap;
import java.util.List;
import java.util.Optional;

/** Finds the turns and reflections that lay a layout onto itself. */
public final class Symmetries {
  /** A map of the grid, given by where it takes one step to the right and one step down. */
  private record Motion(Step right, Step down) {
    Step apply(int columns, int rows) {
      return new Step(
          columns * right.columns() + rows * down.columns(),
          columns * right.rows() + rows * down.rows());
    }

    boolean keeps(List<Step> neighbors) {
      return neighbors.stream()
          .map(step -> apply(step.columns(), step.rows()))
          .toList()
          .containsAll(neighbors);
    }
  }

  private Symmetries() {}

  /** Returns the symmetries that take some holes onto themselves, the identity among them. */
  public static List<LinearMap> keeping(long holes, Layout layout) {
    List<Step> neighbors = layout.grid().steps();
    return Lists.cartesianProduct(neighbors, neighbors).stream()
        .map(pair -> new Motion(pair.get(0), pair.get(1)))
        .filter(motion -> motion.keeps(neighbors))
        .flatMap(motion -> imagesOfHoles(layout, motion).stream())
        .distinct()
        .map(images -> LinearMap.of(images.size(), images::get))
        .filter(symmetry -> symmetry.apply(holes) == holes)
        .toList();
  }

  /** Returns the bit on which each hole lands, unless one misses the layout. */
  private static Optional<List<Long>> imagesOfHoles(Layout layout, Motion motion) {
    List<Step> moved = layout.holes().stream()
        .map(hole -> motion.apply(hole.column(), hole.row()))
        .toList();
    int left = moved.stream().mapToInt(Step::columns).min().orElseThrow();
    int top = moved.stream().mapToInt(Step::rows).min().orElseThrow();
    List<Long> images = moved.stream()
        .map(place -> layout.bitAt(place.columns() - left + 1, place.rows() - top + 1))
        .toList();
    return images.contains(0L) ? Optional.empty() : Optional.of(images);
  }
}
