package dev.parlor.examples;

import dev.parlor.life.LifeEngine;
import dev.parlor.life.Population;
import dev.parlor.life.Raster;
import dev.parlor.life.Region;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Opens a Life pattern, advances it with a progress line, and writes a picture of the result. */
public final class LifeToPng {
  private static final int MOST_PIXELS = 1024;
  private static final int WHITE = 255;

  /** A pixel with any life in it is at least this dark, or a lone glider would not show. */
  private static final double FAINTEST = 0.35;

  private LifeToPng() {}

  public static void main(String[] arguments) throws IOException {
    if (arguments.length != 3 || !arguments[1].matches("\\d{1,18}")) {
      System.err.println("usage: LifeToPng PATTERN-FILE GENERATIONS PICTURE.png");
      System.exit(2);
    }
    Population result = LifeEngine.automatic()
        .withProgress(progress -> System.err.print("\r" + progress))
        .advance(Population.read(Path.of(arguments[0])), Long.parseLong(arguments[1]));
    System.err.println("\n" + result);
    Region window = result.bounds().orElse(new Region(0, 0, 1, 1));
    try (OutputStream out = Files.newOutputStream(Path.of(arguments[2]))) {
      ImageIO.write(toImage(result.raster(window, MOST_PIXELS, MOST_PIXELS)), "png", out);
    }
  }

  private static BufferedImage toImage(Raster raster) {
    BufferedImage image =
        new BufferedImage(raster.columnCount(), raster.rowCount(), BufferedImage.TYPE_BYTE_GRAY);
    for (int row = 0; row < raster.rowCount(); row++) {
      for (int column = 0; column < raster.columnCount(); column++) {
        double density = raster.density(column, row);
        double darkness = density == 0 ? 0 : FAINTEST + (1 - FAINTEST) * Math.sqrt(density);
        image.getRaster().setSample(column, row, 0, (int) Math.round(WHITE * (1 - darkness)));
      }
    }
    return image;
  }
}
