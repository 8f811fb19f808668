package dev.parlor.life.census;

import dev.parlor.life.CensusResult;

/** The count of one kind of object, and where to find one. */
public record ObjectTally(String apgcode, long count, long sampleSoup)
    implements CensusResult.Tally {
  @Override
  public String toString() {
    return count + " of " + apgcode + ", first in soup " + sampleSoup;
  }
}
