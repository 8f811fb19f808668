import org.jspecify.annotations.NullMarked;

/** Conway's Game of Life and its relatives: patterns, files, engines and a soup census. */
@NullMarked
module dev.parlor.life {
  requires transitive dev.parlor.core;
  requires com.google.common;

  exports dev.parlor.life;
}
