package dev.parlor.life;

import static dev.parlor.life.LifeObject.Kind.OSCILLATOR;
import static dev.parlor.life.LifeObject.Kind.SPACESHIP;
import static dev.parlor.life.LifeObject.Kind.STILL_LIFE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.FormatException;
import dev.parlor.core.LimitExceededException;
import dev.parlor.testkit.Fuzz;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LifeObjectTest {
  private static final List<String> CODES = List.of(
      "xs4_33",
      "xs6_696",
      "xs12_g8o653z11",
      "xp2_7",
      "xp2_318c",
      "xp15_4r4z4r4",
      "xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
      "xq4_153",
      "xq4_6frc");

  private static LifeObject identify(Population population) {
    return LifeObject.identify(population).orElseThrow();
  }

  private static List<Object> factsOf(Population population) {
    LifeObject object = identify(population);
    return List.of(object.kind(), object.period(), object.dx(), object.dy(), object.apgcode());
  }

  @Test
  void anObjectHasAKindPeriodDisplacementAndCode() {
    assertEquals(List.of(STILL_LIFE, 1, 0, 0, "xs4_33"), factsOf(Zoo.BLOCK));
    assertEquals(List.of(OSCILLATOR, 2, 0, 0, "xp2_7"), factsOf(Zoo.BLINKER));
    assertEquals(List.of(SPACESHIP, 4, 1, 1, "xq4_153"), factsOf(Zoo.GLIDER));
    assertEquals(List.of(SPACESHIP, 4, -1, 1, "xq4_153"), factsOf(Zoo.GLIDER.flipLeftRight()));
    assertEquals(
        List.of(SPACESHIP, 4, -2, 0, "xq4_6frc"), factsOf(Population.parse("bo2bo$o$o3bo$4o!")));
    assertEquals(
        List.of(OSCILLATOR, 15, 0, 0, "xp15_4r4z4r4"),
        factsOf(Population.parse("10o!").advance(9)));
  }

  @Test
  void whatNeverComesBackIsNoObject() {
    assertEquals(Optional.empty(), LifeObject.identify(Population.empty()));
    assertEquals(Optional.empty(), LifeObject.identify(Zoo.DIEHARD));
    assertEquals(Optional.empty(), LifeObject.identify(Zoo.BLOCK.delete(0, 0)));
  }

  @Property(tries = 100)
  void everyPhasePlaceAndOrientationHasOneCode(
      @ForAll @IntRange(max = 8) int which,
      @ForAll @IntRange(max = 14) int phase,
      @ForAll @IntRange(max = 7) int turns,
      @ForAll int distance) {
    Population cells = LifeObject.parse(CODES.get(which)).population().advance(phase);
    for (int turn = 0; turn < turns; turn++) {
      cells = turn == 3 ? cells.flipTopBottom() : cells.rotateClockwise();
    }
    assertEquals(
        CODES.get(which), identify(cells.move(distance * 1000L, -distance)).apgcode());
  }

  @Test
  void aCodeSpellsColumnsWithTheLowestBitOnTop() {
    assertEquals("***\n..*\n.*.\n", LifeObject.parse("xq4_153").population().picture());
  }

  @Test
  void blankColumnsAreShortened() {
    List<Integer> gaps = List.of(1, 2, 3, 4, 39, 40, 42, 43, 79);
    List<String> spellings = List.of("0", "w", "x", "y0", "yz", "yz0", "yzx", "yzy0", "yzyz0");
    for (int i = 0; i < gaps.size(); i++) {
      Population pair = Zoo.BLOCK.union(Zoo.BLOCK.move(2 + gaps.get(i), 0));
      String code = "xs8_33" + spellings.get(i) + "33";
      assertEquals(pair, LifeObject.parse(code).population());
      assertTrue(identify(pair).apgcode().length() <= code.length());
    }
    assertEquals("xs8_33yzyz033", LifeObject.parse("xs8_33yzyz033").apgcode());
  }

  @Property(tries = 60)
  void aCodeReadsBackAsTheSameCells(
      @ForAll @IntRange(min = 5, max = 130) int dx, @ForAll @IntRange(max = 130) int dy) {
    Population pair = Zoo.BLOCK.union(Population.parse("2o$obo$bo!").move(dx, dy));
    String code = identify(pair).apgcode();
    Population read = LifeObject.parse(code).population();
    Region bounds = read.bounds().orElseThrow();

    assertEquals(code, identify(read).apgcode());
    assertEquals(dx + dy + 6, bounds.width() + bounds.height());
  }

  @Test
  void aCodeMayBeTypedLoosely() {
    assertEquals("xp2_7", LifeObject.parse(" XP2_111\r\n").apgcode());
  }

  @Test
  void theRuleDecidesWhatCellsDo() {
    Rule seeds = Rule.parse("B2/S");
    assertEquals(SPACESHIP, LifeObject.parse("xq1_69", seeds).kind());
    assertThrows(FormatException.class, () -> LifeObject.parse("xq1_69"));
  }

  @Test
  void aFalseOrMalformedCodeIsRefused() {
    assertRefused("xs5_33", "prefix xs4_");
    assertRefused("xp4_153", "prefix xq4_");
    assertRefused("xp4_7", "prefix xp2_");
    assertRefused("xs3_7", "not the same again");
    assertRefused("yl144_1_16_afb5f3db", "starts like");
    assertRefused("xs4_3-3", "column 6");
    assertRefused("xs4_33y", "needs a digit");
    assertRefused("xs4_", "no live cells");
  }

  private static void assertRefused(String code, String cause) {
    String message =
        assertThrows(FormatException.class, () -> LifeObject.parse(code)).getMessage();
    assertTrue(message.contains(cause), message);
  }

  @Test
  void anObjectPastTheLimitsIsRefused() {
    assertThrows(LimitExceededException.class, () -> LifeObject.parse("xp10001_7"));
    assertThrows(LimitExceededException.class, () -> LifeObject.parse("xs4_" + "yz".repeat(2000)));
    assertThrows(LimitExceededException.class, () -> identify(Zoo.field(Zoo.BLOCK, 8)));
    assertThrows(LimitExceededException.class, () -> identify(Zoo.BLOCK.insert(1L << 40, 0)));
    assertThrows(
        IllegalArgumentException.class, () -> identify(Zoo.BLOCK.withGrid(Grid.torus(8, 8))));
  }

  @Test
  void damagedCodesAreRefusedCleanly() {
    Fuzz.text(CODES, LifeObject::parse);
  }
}
