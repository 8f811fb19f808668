package dev.parlor.benchmarks;

import com.google.common.xml.XmlEscapers;
import com.google.errorprone.annotations.FormatMethod;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws, as SVG, how far each figure is from its target. The scale is logarithmic. */
final class Chart {
  private static final int WIDTH = 940;
  private static final int ROW_HEIGHT = 20;
  private static final int TOP = 60;
  private static final int LABEL_WIDTH = 480;
  private static final int TARGET_X = 580;
  private static final double PIXELS_PER_DOUBLING = 48;
  private static final double LEAST_HEADROOM = 0.25;
  private static final double MOST_HEADROOM = 32;

  private final StringBuilder shapes = new StringBuilder();
  private int y = TOP;

  private Chart() {}

  /** Returns a chart of those figures that have a target, grouped by game. */
  static String of(Map<String, List<Figure>> figuresByGame) {
    Chart chart = new Chart();
    figuresByGame.forEach((game, figures) -> {
      chart.text(12, "font-weight='bold'", game);
      chart.y += ROW_HEIGHT;
      figures.stream().filter(figure -> figure.goal() != Figure.Goal.NONE).forEach(chart::bar);
    });
    return chart.finish();
  }

  private void bar(Figure figure) {
    double end = xOf(Math.min(Math.max(figure.headroom(), LEAST_HEADROOM), MOST_HEADROOM));
    text(LABEL_WIDTH - 8, "text-anchor='end'", figure.measure().replace("`", ""));
    add(
        "<rect x='%.1f' y='%d' width='%.1f' height='12' fill='%s'/>",
        Math.min(end, TARGET_X),
        y - 10,
        Math.max(Math.abs(end - TARGET_X), 2),
        figure.headroom() < 1 ? "#c8552b" : "#2b6cb0");
    text(Math.max(end, TARGET_X) + 6, "", figure.valueWithUnit());
    y += ROW_HEIGHT;
  }

  private String finish() {
    int bottom = y;
    String bars = shapes.toString();
    shapes.setLength(0);
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='12'>",
        WIDTH, bottom);
    add("<rect width='100%%' height='100%%' fill='white'/>");
    y = ROW_HEIGHT;
    text(LABEL_WIDTH, "font-weight='bold'", "Times better than the target (bars end at 32)");
    y += ROW_HEIGHT;
    for (double headroom = LEAST_HEADROOM; headroom <= MOST_HEADROOM; headroom *= 2) {
      text(
          xOf(headroom),
          "text-anchor='middle'",
          headroom == 1 ? "target" : Figure.format(headroom));
      add(
          "<path d='M%.1f %dV%d' stroke='%s'/>",
          xOf(headroom), y + 6, bottom - 10, headroom == 1 ? "#333" : "#e2e2e2");
    }
    return shapes + bars + "</svg>\n";
  }

  private static double xOf(double headroom) {
    return TARGET_X + PIXELS_PER_DOUBLING * Math.log(headroom) / Math.log(2);
  }

  private void text(double x, String attributes, String text) {
    add(
        "<text x='%.1f' y='%d' %s>%s</text>",
        x, y, attributes, XmlEscapers.xmlContentEscaper().escape(text));
  }

  @FormatMethod
  private void add(String format, Object... values) {
    shapes.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
