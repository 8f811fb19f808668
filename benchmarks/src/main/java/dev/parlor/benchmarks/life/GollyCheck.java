package dev.parlor.benchmarks.life;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.parlor.core.FormatException;
import dev.parlor.core.LimitExceededException;
import dev.parlor.life.Grid;
import dev.parlor.life.LifeEngine;
import dev.parlor.life.PatternFormat;
import dev.parlor.life.Population;
import dev.parlor.life.Region;
import dev.parlor.life.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Checks Life against an installed Golly, and exits with 1 if they disagree anywhere.
 *
 * <p>Golly's view of a file is taken from the macrocell file that it writes of it, since its RLE
 * has neither position nor age.
 */
public final class GollyCheck {
  private static final int GENERATIONS = 256;
  private static final Pattern PATTERN_FILE = Pattern.compile(".*\\.(rle|lif|mc)(\\.gz)?");
  private static final Pattern OTHER_AUTOMATON =
      Pattern.compile("the (rule|grid) \".*\" is not supported: .*");
  private static final Map<String, LifeEngine> ENGINES = new TreeMap<>(Map.of(
      "automatic", LifeEngine.automatic(),
      "hashLife", LifeEngine.hashLife(),
      "tiled", LifeEngine.tiled()));

  @FunctionalInterface
  private interface Check {
    /** Returns what became of the subject, in words under which the like are counted. */
    String run() throws IOException;
  }

  private final Golly golly;
  private final Path ours;
  private final Path theirs;
  private final Map<String, Integer> outcomes = new TreeMap<>();
  private int failureCount;

  private GollyCheck(Golly golly, Path scratch) {
    this.golly = golly;
    this.ours = scratch.resolve("parlor");
    this.theirs = scratch.resolve("golly.mc");
  }

  public static void main(String[] arguments) throws IOException {
    Golly golly;
    try {
      golly = Golly.find();
    } catch (IllegalStateException missing) {
      System.err.println(missing.getMessage());
      System.exit(2);
      return;
    }
    Path scratch = Files.createTempDirectory("golly-check");
    GollyCheck check = new GollyCheck(golly, scratch);
    try {
      check.checkOurFiles();
      check.checkWholeCollection();
      check.checkTable();
    } finally {
      Files.deleteIfExists(check.ours);
      Files.deleteIfExists(check.theirs);
      Files.delete(scratch);
    }
    check.outcomes.forEach((outcome, count) -> System.out.printf("%4d  %s%n", count, outcome));
    System.out.printf("%4d  failures%n", check.failureCount);
    System.exit(check.failureCount == 0 ? 0 : 1);
  }

  private void attempt(String subject, Check check) throws IOException {
    try {
      outcomes.merge(check.run(), 1, Integer::sum);
    } catch (RuntimeException failure) {
      failureCount++;
      System.out.println("FAILED " + subject + ": " + failure.getMessage());
    }
  }

  private static void expect(Object expected, Object actual) {
    if (!expected.equals(actual)) {
      throw new IllegalStateException("expected " + expected + ", found " + actual);
    }
  }

  /** Each row has a path, a rule, and the cell counts as read and 256 generations later. */
  private void checkTable() throws IOException {
    List<String> lines =
        Resources.readLines(Resources.getResource(GollyCheck.class, "collection.tsv"), UTF_8);
    for (String line : lines.subList(1, lines.size())) {
      List<String> row = Splitter.on('\t').splitToList(line);
      for (String engine : ENGINES.keySet()) {
        attempt(row.get(0) + " by " + engine, () -> checkRow(row, engine));
      }
    }
  }

  private String checkRow(List<String> row, String engine) throws IOException {
    Population start = Population.read(golly.pattern(row.get(0)));
    expect(Rule.parse(row.get(1)), start.rule());
    expect(Long.parseLong(row.get(2)), start.cellCount());
    Population end;
    try {
      end = Objects.requireNonNull(ENGINES.get(engine)).advance(start, GENERATIONS);
    } catch (LimitExceededException tooLarge) {
      if (engine.equals("tiled") && row.get(0).contains(".mc")) {
        return "table: macrocell patterns too large for tiled in this heap";
      }
      throw tooLarge;
    }
    expect(Long.parseLong(row.get(3)), end.cellCount());
    return "table: rows right by " + engine;
  }

  private void checkWholeCollection() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(golly.collection())) {
      files = all.filter(file -> PATTERN_FILE.matcher(file.toString()).matches())
          .sorted()
          .toList();
    }
    for (Path file : files) {
      attempt(golly.collection().relativize(file).toString(), () -> checkFile(file));
    }
  }

  private String checkFile(Path file) throws IOException {
    Population read;
    try {
      read = Population.read(file);
    } catch (FormatException refusal) {
      if (OTHER_AUTOMATON.matcher(refusal.reason()).matches()) {
        return "collection: files refused by the name of their rule or grid";
      }
      throw refusal;
    }
    expect(openInGolly(file, 0), read.withName(""));
    checkOpens(read, PatternFormat.MACROCELL, 0);
    if (file.toString().contains(".mc")) {
      return "collection: files read as Golly reads them, and opened by it from our macrocell";
    }
    checkOpens(read, PatternFormat.RLE, 0);
    return "collection: files read as Golly reads them, and opened by it from our RLE and macrocell";
  }

  /**
   * Soups that reach all four edges of grids of odd and even sizes, under names meant to mislead.
   */
  private void checkOurFiles() throws IOException {
    for (Grid grid : List.of(
        Grid.plane(),
        Grid.torus(64, 64),
        Grid.torus(131, 7),
        Grid.boundedPlane(20, 129),
        Grid.boundedPlane(9, 8))) {
      Region region = grid.bounds().orElse(new Region(-1_000_003, 77, 150, 70));
      for (String rule : List.of("B3/S23", "B36/S125", "B2/S")) {
        Population soup = Population.soup(region, 0.4, 1)
            .withGrid(grid)
            .withRule(Rule.parse(rule))
            .withAge(5_000_000_000L)
            .withName("soup\n9o$")
            .withComments(List.of("XRLE Gen=1\r#R B1/S", "o".repeat(50_000)));
        for (PatternFormat format : List.of(PatternFormat.RLE, PatternFormat.MACROCELL)) {
          attempt(soup + " as " + format, () -> {
            checkOpens(soup, format, 0);
            checkOpens(soup, format, 20);
            checkOpens(soup.scratch(), format, 0);
            return "soups: opened by Golly from our " + format + ", and run alike";
          });
        }
      }
    }
  }

  private void checkOpens(Population population, PatternFormat format, int generations)
      throws IOException {
    population.write(ours, format);
    expect(
        population.advance(generations).withName(""),
        openInGolly(ours, generations == 0 ? 0 : population.age() + generations));
  }

  /** Returns what Golly makes of a file, after running it to an age if it is younger. */
  private Population openInGolly(Path file, long age) throws IOException {
    Files.deleteIfExists(theirs);
    golly.run(
        "-a", "HashLife", "-q", "-m", Long.toString(age), "-o", theirs.toString(), file.toString());
    return Population.read(theirs).withName("");
  }
}
