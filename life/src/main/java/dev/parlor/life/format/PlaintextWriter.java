package dev.parlor.life.format;

import dev.parlor.life.Region;
import dev.parlor.life.tree.Quadtree;
import java.io.IOException;

/** Draws a pattern's bounds in {@code .} and {@code O}. Each row ends at its last live cell. */
final class PlaintextWriter {
  private final Output out;
  private final long left;
  private long x;
  private long y;

  private PlaintextWriter(Output out, Region bounds) {
    this.out = out;
    this.left = bounds.x();
    this.x = bounds.x();
    this.y = bounds.y();
  }

  static void write(PatternFile file, Output out) throws IOException {
    Quadtree cells = file.snapshot().cells();
    Runs runs = new Runs(cells);
    Region bounds = cells.bounds().orElse(new Region(0, 0, 0, 0));
    out.checkRoomFor(Math.max(cells.root().count(), 2 * Math.min(bounds.height(), Region.LIMIT)));
    // A few cells can span terabytes of dots, which must be found out before any is written.
    runs.forEach(new PlaintextWriter(out.rehearsal(), bounds)::writeRun);
    Labels.write(file, "!" + Labels.NAME_KEY, "!", out);
    runs.forEach(new PlaintextWriter(out, bounds)::writeRun);
    out.line(cells.isEmpty() ? "." : "");
  }

  private void writeRun(long runX, long runY, long length) throws IOException {
    if (runY > y) {
      out.put('\n');
      x = left;
      // A dead row gets a dot, since editors and mail drop blank lines.
      for (y++; y < runY; y++) {
        out.put('.');
        out.put('\n');
      }
    }
    out.repeat('.', runX - x);
    out.repeat('O', length);
    x = runX + length;
  }
}
