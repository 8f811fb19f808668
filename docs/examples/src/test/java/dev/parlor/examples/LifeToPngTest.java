package dev.parlor.examples;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LifeToPngTest {
  @Test
  void aGliderIsDrawnInBlackOnWhite(@TempDir Path directory) throws IOException {
    Path pattern = Files.writeString(directory.resolve("glider.rle"), "bo$2bo$3o!");
    Path picture = directory.resolve("glider.png");

    LifeToPng.main(new String[] {pattern.toString(), "4000", picture.toString()});

    BufferedImage image = ImageIO.read(picture.toFile());
    assertArrayEquals(
        new int[] {255, 0, 255, 255, 255, 0, 0, 0, 0},
        image.getRaster().getPixels(0, 0, image.getWidth(), image.getHeight(), (int[]) null));
  }
}
