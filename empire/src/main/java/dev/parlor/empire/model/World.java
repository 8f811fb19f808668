package dev.parlor.empire.model;

import dev.parlor.empire.Terrain;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The ground of a map, which never changes. Every city is neutral here; the sides list theirs. */
public final class World {
  private final Size size;
  private final Terrain[] ground;

  public World(Size size, IntFunction<Terrain> terrainAt) {
    this.size = size;
    this.ground = new Terrain[size.span()];
    for (int square : size.squares()) {
      ground[square] = groundOf(terrainAt.apply(square));
    }
  }

  /** Returns a terrain without its owner. */
  public static Terrain groundOf(Terrain terrain) {
    return terrain.isCity() ? Terrain.NEUTRAL_CITY : terrain;
  }

  public Size size() {
    return size;
  }

  public Terrain ground(int square) {
    return ground[square];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof World that && Arrays.equals(ground, that.ground);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(ground);
  }
}
