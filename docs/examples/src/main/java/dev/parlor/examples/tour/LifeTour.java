package dev.parlor.examples.tour;

import com.google.common.primitives.Longs;
import dev.parlor.life.LifeEngine;
import dev.parlor.life.Population;
import dev.parlor.life.Raster;
import dev.parlor.life.Region;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/** Runs a gun and a soup, or the pattern that the property {@code pattern} names. */
final class LifeTour {
  private static final String GOSPER_GUN = """
      #N Gosper glider gun
      24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$
      11bo3bo$12b2o!
      """;
  private static final int COLUMNS = 78;
  private static final int ROWS = 40;
  private static final String SHADES = " .:+*#";

  private LifeTour() {}

  static void show() throws IOException {
    Tour.heading("Life");
    String file = System.getProperty("pattern", "");
    Population start =
        file.isEmpty() ? Population.parse(GOSPER_GUN) : Population.read(Path.of(file));
    long generations = generations(file.isEmpty() ? 75 : 1000);
    draw(start);
    draw(start.advance(generations));
    if (file.isEmpty()) {
      System.out.println("HashLife takes it 2^50 generations on: "
          + start.advance(1L << 50).cellCount() + " cells.");
      System.out.println("Diehard " + Population.parse("6bo$2o$bo3b3o!").go(1000) + ".");
      timeSoup();
    }
  }

  private static long generations(long byDefault) {
    String typed = System.getProperty("generations", "").strip();
    Long generations =
        typed.isEmpty() ? Long.valueOf(byDefault) : Longs.tryParse(typed.replaceAll("[,_]", ""));
    if (generations == null || generations < 0) {
      throw new IllegalArgumentException(
          "-Dgenerations must be a whole number from 0 up, not " + typed);
    }
    return generations;
  }

  private static void draw(Population population) {
    System.out.println(population);
    population
        .bounds()
        .ifPresent(bounds -> System.out.println(
            bounds.width() <= COLUMNS && bounds.height() <= ROWS
                ? population.picture()
                : zoomedOut(population.raster(bounds, COLUMNS, ROWS))));
  }

  private static String zoomedOut(Raster raster) {
    StringBuilder picture =
        new StringBuilder("Each character is " + raster.scale() + " cells a side.\n");
    for (int row = 0; row < raster.rowCount(); row++) {
      for (int column = 0; column < raster.columnCount(); column++) {
        // Life is sparse, so the root spreads the low densities over more of the shades.
        picture.append(SHADES.charAt(
            (int) Math.ceil(Math.sqrt(raster.density(column, row)) * (SHADES.length() - 1))));
      }
      picture.append('\n');
    }
    return picture.toString();
  }

  private static void timeSoup() {
    Population soup = Population.soup(new Region(0, 0, 1024, 1024), 0.5, 1);
    long fastest = Long.MAX_VALUE;
    long cellCount = 0;
    for (int run = 0; run < 10; run++) {
      long start = System.nanoTime();
      cellCount = LifeEngine.tiled().advance(soup, 1000).cellCount();
      fastest = Math.min(fastest, System.nanoTime() - start);
    }
    System.out.printf(
        Locale.ROOT,
        "A 1024 x 1024 soup has %,d cells after 1,000 generations: %d ms, at best of ten runs.%n",
        cellCount,
        fastest / 1_000_000);
  }
}
