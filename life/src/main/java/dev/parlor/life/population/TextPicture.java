package dev.parlor.life.population;

import com.google.common.math.LongMath;
import dev.parlor.core.internal.Limits;
import dev.parlor.life.Region;
import dev.parlor.life.tree.Bands;
import dev.parlor.life.tree.Budget;
import dev.parlor.life.tree.Crop;
import dev.parlor.life.tree.Quadtree;

/** Draws a window of cells as text. */
final class TextPicture {
  private static final int MAX_CHARACTERS = 1 << 24;

  private TextPicture() {}

  static String of(Quadtree cells, Region window, char alive, char dead) {
    if (window.isEmpty()) {
      return "";
    }
    long lineLength = window.width() + 1;
    Limits.checkAtMost(
        "the length of a picture of " + window,
        LongMath.saturatedMultiply(lineLength, window.height()),
        MAX_CHARACTERS);
    String deadLine = String.valueOf(dead).repeat((int) window.width()) + "\n";
    StringBuilder picture = new StringBuilder(deadLine.repeat((int) window.height()));
    Bands.cells(Crop.of(cells, window, Budget.ofAnEdit()))
        .forEach(cell -> picture.setCharAt(
            (int) ((cell.y() - window.y()) * lineLength + cell.x() - window.x()), alive));
    return picture.toString();
  }
}
