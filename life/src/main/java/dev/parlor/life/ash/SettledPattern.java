package dev.parlor.life.ash;

import java.util.ArrayList;
import java.util.List;

/**
 * A pattern that is proved to have settled. Its places are counted from the
 * {@link CellList#centerOf center} of the pattern that it came from.
 *
 * @param provedAt the generation that the clusters show, which is at least the lifespan
 */
public record SettledPattern(List<Cluster> clusters, long provedAt) {
  /** Returns about the memory that it holds. */
  public long bytes() {
    return StabilityProver.BYTES_PER_CELL
        * clusters.stream().mapToLong(cluster -> cluster.cells().size()).sum();
  }

  /** Returns the apgcode of each object. */
  public List<String> apgcodes() {
    List<String> apgcodes = new ArrayList<>(2 * clusters.size());
    for (Cluster cluster : clusters) {
      for (Behavior.Part part : cluster.behavior().parts()) {
        apgcodes.add(part.object().apgcode());
      }
    }
    return apgcodes;
  }
}
