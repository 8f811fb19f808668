package dev.parlor.life;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.testkit.SvgText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SvgPictureTest {
  private static final Population GLIDER = Population.parse("bo$2bo$3o!");
  private static final Pattern CELL_PATH = Pattern.compile("<path d=\"([^\"]*)\"[^>]*transform");
  private static final Pattern RUN = Pattern.compile("M(\\d+) (\\d+)h(\\d+)");

  @Property(tries = 20, seed = "1")
  void closeViewDrawsExactlyTheCellsOfItsWindow(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 256) int width) {
    Population soup = Population.soup(new Region(-20, -20, 300, 40), 0.4, seed);
    Region window = new Region(-7, -3, width, 11);

    assertTrue(drawn(soup.toSvg(window)).hasSameCells(soup.crop(window).move(7, 3)));
  }

  @Test
  void captionGivesTheNameAgeCountAndRule() {
    String name = "<b>&\"glider\" 🙂";

    assertEquals(
        List.of(name, name, "Generation 4,000 · 5 cells · B3/S23"),
        SvgText.of(GLIDER.advance(4000).withName(name).toSvg()));
  }

  @Test
  void longNameOfAnyCharactersIsCutShort() {
    String svg = GLIDER.withName("a\0\n\uD800🙂]]>".repeat(100_000)).toSvg();

    assertTrue(SvgText.of(svg).get(1).endsWith("…"), svg);
    assertTrue(svg.length() < 3000, svg);
  }

  @Test
  void capitalsAreCutSoonerSinceTheyAreWider() {
    String small = SvgText.of(GLIDER.withName("b".repeat(100)).toSvg()).get(1);
    String capitals = SvgText.of(GLIDER.withName("B".repeat(100)).toSvg()).get(1);

    assertTrue(capitals.length() < small.length(), capitals);
  }

  @Test
  void cellsAtTheEndsOfThePlaneAreBothDrawn() {
    long far = Region.LIMIT;

    assertEquals(
        2, drawn(Population.empty().insert(-far, -far).insert(far, far).toSvg()).cellCount());
  }

  @Test
  void distantViewLeavesOutCellsJustBeyondItsWindow() {
    Population cell = Population.empty().insert(1001, 0);

    assertTrue(drawn(cell.toSvg(new Region(0, 0, 1001, 1001))).isEmpty());
  }

  @Test
  void denseSoupOfTheFinestRasterStaysSmall() {
    String svg = Population.soup(new Region(0, 0, 508, 508), 0.5, 1).move(2, 2).toSvg();

    assertTrue(svg.length() < 600_000, "length " + svg.length());
    assertTrue(String.join("\n", SvgText.of(svg)).contains("scale 1:2"));
  }

  @Test
  void eachStateOfASmallRuleHasItsOwnPaint() {
    for (String rule : List.of("LifeHistory", "345/2/7")) {
      Population states = Population.parse("x = 6, y = 1, rule = " + rule + "\nABCDEF!");

      assertEquals(6, CELL_PATH.matcher(states.toSvg()).results().count(), rule);
    }
  }

  @Test
  void marginEndsAtTheEdgeOfTheGrid() {
    Population corner = Population.empty().withGrid(Grid.torus(8, 8)).insert(-4, -4);

    assertEquals(corner.toSvg(new Region(-4, -4, 3, 3)), corner.toSvg());
  }

  @Test
  void emptyPopulationAndEmptyWindowDrawNoCells() {
    assertTrue(drawn(Population.empty().toSvg()).isEmpty());
    assertTrue(drawn(GLIDER.toSvg(new Region(1, 1, 0, 0))).isEmpty());
  }

  /** Reads the painted pixels back, with the top-left one at (0, 0). */
  private static Population drawn(String svg) {
    SvgText.of(svg);
    List<Cell> cells = new ArrayList<>();
    CELL_PATH
        .matcher(svg)
        .results()
        .flatMap(path -> RUN.matcher(path.group(1)).results())
        .forEach(run -> {
          for (int step = 0; step < Integer.parseInt(run.group(3)); step++) {
            cells.add(new Cell(Long.parseLong(run.group(1)) + step, Long.parseLong(run.group(2))));
          }
        });
    return Population.of(cells);
  }
}
