package dev.parlor.life.format;

import dev.parlor.core.internal.Svg;
import dev.parlor.core.internal.Text;
import dev.parlor.life.Population;
import dev.parlor.life.Raster;
import dev.parlor.life.Region;
import dev.parlor.life.Rule;
import dev.parlor.life.rule.HistoryRule;
import dev.parlor.life.rule.RuleDefinition;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Draws a window of a population as SVG. The cells come from a {@link Raster} of bounded size, and
 * all the pixels of one color form one path, so the picture is small whatever the pattern.
 */
public final class SvgWriter {
  private static final int MAX_PIXELS_ACROSS = 256;
  private static final int MARGIN_CELLS = 2;
  private static final int MAX_TITLE_LENGTH = 200;

  // Lengths in the picture's own units.
  private static final int MAX_BOARD_SIDE = 560;
  private static final int MIN_WIDTH = 300;
  private static final int MAX_PIXEL_SIDE = 22;
  private static final int MIN_RULED_PIXEL_SIDE = 6;
  private static final int PADDING = 16;
  private static final int LINE_HEIGHT = 18;
  private static final int NAME_SIZE = 14;
  private static final int CAPTION_SIZE = 12;

  /** The opacities of a pixel by how full it is, and of a dying cell by the life it has left. */
  private static final double[] FULLNESS = {0.55, 0.7, 0.85, 1};

  private static final double[] LIFE_LEFT = {0.15, 0.25, 0.35, 0.45, 0.55, 0.7, 0.85, 1};

  private static final String BLUE = Svg.PLAYER_COLORS.get(0);
  private static final String ORANGE = Svg.PLAYER_COLORS.get(1);
  private static final String GREEN = Svg.PLAYER_COLORS.get(2);

  private record Paint(String color, double opacity) {}

  /** LifeHistory's states from 1: alive, trail, marked on and off, starting cell and boundary. */
  private static final List<Paint> HISTORY_PAINTS = List.of(
      new Paint(BLUE, 1),
      new Paint(BLUE, 0.16),
      new Paint(ORANGE, 1),
      new Paint(ORANGE, 0.3),
      new Paint(GREEN, 1),
      new Paint(Svg.GRAY, 1));

  private final Rule rule;
  private final Raster raster;
  private final int pixelSide;
  private final int width;
  private final int left;
  private final double greatestDensity;

  private SvgWriter(Rule rule, Raster raster) {
    this.rule = rule;
    this.raster = raster;
    int pixelsAcross = Math.max(1, Math.max(raster.columnCount(), raster.rowCount()));
    pixelSide = Math.min(MAX_PIXEL_SIDE, MAX_BOARD_SIDE / pixelsAcross);
    width = Math.max(MIN_WIDTH, boardWidth() + 2 * PADDING);
    left = (width - boardWidth()) / 2;
    double greatest = 0;
    for (int row = 0; row < raster.rowCount(); row++) {
      for (int column = 0; column < raster.columnCount(); column++) {
        greatest = Math.max(greatest, raster.density(column, row));
      }
    }
    greatestDensity = greatest;
  }

  /** Returns the live cells' bounds with a margin, which ends where the grid does. */
  public static Region windowAround(Population population) {
    Region cells = population.bounds().orElse(new Region(0, 0, 1, 1));
    long limit = Region.LIMIT;
    Region grid =
        population.grid().bounds().orElse(new Region(-limit, -limit, 2 * limit + 1, 2 * limit + 1));
    long x = Math.max(cells.x() - MARGIN_CELLS, grid.x());
    long y = Math.max(cells.y() - MARGIN_CELLS, grid.y());
    long endX = Math.min(cells.endX() + MARGIN_CELLS, grid.endX());
    long endY = Math.min(cells.endY() + MARGIN_CELLS, grid.endY());
    return new Region(x, y, endX - x, endY - y);
  }

  public static String write(Population population, Region window) {
    // The outer pixels of a raster may reach past its window.
    boolean isWhole = population.bounds().map(window::contains).orElse(true);
    Population shown = isWhole ? population : population.crop(window);
    Raster raster = shown.raster(window, MAX_PIXELS_ACROSS, MAX_PIXELS_ACROSS);
    return new SvgWriter(population.rule(), raster).draw(population);
  }

  private String draw(Population population) {
    String name = population.name();
    List<String> caption = caption(population);
    int lineCount = caption.size() + (name.isEmpty() ? 0 : 1);
    Svg svg = new Svg(
        width,
        boardHeight() + 2 * PADDING + lineCount * LINE_HEIGHT + 4,
        name.isEmpty() ? "A Life pattern" : shortened(name, MAX_TITLE_LENGTH));
    drawGrid(svg);
    drawCells(svg);
    int y = PADDING + boardHeight() + LINE_HEIGHT;
    if (!name.isEmpty()) {
      drawText(svg, y, NAME_SIZE, name).fill(Svg.INK).with("font-weight", "bold");
      y += LINE_HEIGHT;
    }
    for (String line : caption) {
      drawText(svg, y, CAPTION_SIZE, line).fill(Svg.GRAY);
      y += LINE_HEIGHT;
    }
    return svg.toString();
  }

  /** Returns the lines under the board, with as many facts on each as fit. */
  private List<String> caption(Population population) {
    BigInteger count = population.bigCellCount();
    List<String> facts = new ArrayList<>();
    facts.add("Generation " + grouped(population.age()));
    facts.add(count.equals(BigInteger.ONE) ? "1 cell" : grouped(count) + " cells");
    facts.add(rule + population.grid().toNotation());
    if (raster.scale() > 1) {
      facts.add("scale 1:" + grouped(raster.scale()));
    }
    List<String> lines = new ArrayList<>();
    String line = facts.get(0);
    for (String fact : facts.subList(1, facts.size())) {
      String joined = line + " · " + fact;
      if (joined.codePoints().mapToDouble(SvgWriter::roomFor).sum()
          <= lettersAcross(CAPTION_SIZE)) {
        line = joined;
      } else {
        lines.add(line);
        line = fact;
      }
    }
    lines.add(line);
    return lines;
  }

  private static String grouped(Number number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  private Svg.Element drawText(Svg svg, int y, int size, String text) {
    return svg.text(width / 2.0, y, size, shortened(text, lettersAcross(size))).centered();
  }

  /** Returns how many letters of a font size fit on a line. The font is the viewer's choice. */
  private int lettersAcross(int size) {
    return (int) ((width - 2 * PADDING) / (0.62 * size));
  }

  /** Cuts a text to the room of some letters. */
  private static String shortened(String text, int letters) {
    double room = letters;
    for (int index = 0; index < text.length(); index = text.offsetByCodePoints(index, 1)) {
      room -= roomFor(text.codePointAt(index));
      if (room < 0) {
        return text.substring(0, index) + "…";
      }
    }
    return text;
  }

  /** Returns the width of a character in small letters. One beyond Latin-1 may be twice as wide. */
  private static double roomFor(int letter) {
    int escapedLength = Text.escape(Character.toString(letter)).length();
    double latinWidth = Character.isUpperCase(letter) ? 1.25 : 1;
    return Math.max(escapedLength, letter > 0xFF ? 2 : latinWidth);
  }

  private void drawGrid(Svg svg) {
    svg.rect(left, PADDING, boardWidth(), boardHeight()).fill("none").stroke(Svg.LIGHT_GRAY, 1);
    if (isRuled()) {
      StringBuilder lines = new StringBuilder();
      for (int column = 1; column < raster.columnCount(); column++) {
        lines.append("M" + (left + column * pixelSide) + " " + PADDING + "v" + boardHeight());
      }
      for (int row = 1; row < raster.rowCount(); row++) {
        lines.append("M" + left + " " + (PADDING + row * pixelSide) + "h" + boardWidth());
      }
      svg.path(lines).stroke(Svg.LIGHT_GRAY, 0.6);
    }
  }

  /**
   * Draws each run of like pixels in a row as one thick line, in units of pixels. On a ruled board
   * the line is dashed, which parts it into cells.
   */
  private void drawCells(Svg svg) {
    Map<Paint, StringBuilder> paths = new LinkedHashMap<>();
    for (int row = 0; row < raster.rowCount(); row++) {
      int column = 0;
      while (column < raster.columnCount()) {
        int start = column;
        Paint paint = paintAt(column++, row);
        if (paint != null) {
          while (column < raster.columnCount() && paint.equals(paintAt(column, row))) {
            column++;
          }
          paths
              .computeIfAbsent(paint, unused -> new StringBuilder())
              .append("M" + start + " " + row + "h" + (column - start));
        }
      }
    }
    double gap = isRuled() ? 0.12 : 0;
    String transform = "translate(" + Svg.number(left + pixelSide * gap / 2) + " "
        + Svg.number(PADDING + pixelSide / 2.0) + ") scale(" + pixelSide + ")";
    paths.forEach((paint, runs) -> {
      Svg.Element path = svg.path(runs)
          .stroke(paint.color(), 1 - gap)
          .with("stroke-opacity", paint.opacity())
          .with("stroke-linecap", "butt")
          .with("transform", transform);
      if (isRuled()) {
        path.with("stroke-dasharray", Svg.number(1 - gap) + " " + Svg.number(gap));
      } else {
        path.with("shape-rendering", "crispEdges");
      }
    });
  }

  /** Returns the paint of a pixel, or null if it has no live cell. */
  private @Nullable Paint paintAt(int column, int row) {
    int state = raster.state(column, row);
    if (state == 0) {
      return null;
    }
    if (state == 1) {
      // Fullness is relative, since at a great scale even the fullest pixel is almost empty.
      return new Paint(BLUE, shade(FULLNESS, raster.density(column, row) / greatestDensity));
    }
    if (RuleDefinition.of(rule) instanceof HistoryRule) {
      return HISTORY_PAINTS.get(state - 1);
    }
    double lifeLeft = (rule.stateCount() - state) / (rule.stateCount() - 1.0);
    return new Paint(ORANGE, shade(LIFE_LEFT, lifeLeft));
  }

  /** Picks one of some opacities by a share, which is above 0 and at most 1. */
  private static double shade(double[] opacities, double share) {
    return opacities[(int) Math.ceil(share * opacities.length) - 1];
  }

  private boolean isRuled() {
    return raster.scale() == 1 && pixelSide >= MIN_RULED_PIXEL_SIDE;
  }

  private int boardWidth() {
    return raster.columnCount() * pixelSide;
  }

  private int boardHeight() {
    return raster.rowCount() * pixelSide;
  }
}
