package dev.parlor.examples;

import dev.parlor.life.Ash;
import dev.parlor.life.LifeObject;
import dev.parlor.life.Population;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Searches for glider collisions that leave a given object and nothing else, and prints the first
 * few as RLE.
 *
 * <p>Each glider starts in one of the four quadrants and heads for the opposite one. Gliders of
 * different quadrants were thus further apart at every earlier time, and those of one quadrant keep
 * their distance. So if they do not disturb each other at the start, they could have come from any
 * distance, as the gliders of a synthesis must.
 */
public final class GliderSearch {
  /** It heads right and down, with its middle at (0, 0). */
  private static final Population GLIDER = Population.parse("bo$2bo$3o!").move(-1, -1);

  private static final int GLIDER_PERIOD = 4;

  /** The least distance of a glider from each axis, which keeps the quadrants out of reach. */
  private static final int NEAREST = 4;

  private static final int FARTHEST = 14;

  /** A collision that lasts longer seldom leaves just one object. */
  private static final int GENERATION_LIMIT = 500;

  private static final int MOST_PRINTED = 5;
  private static final long SEED = 1;

  private GliderSearch() {}

  public static void main(String[] arguments) {
    if (arguments.length != 3
        || !arguments[1].matches("[2-9]")
        || !arguments[2].matches("\\d{1,18}")) {
      System.err.println("usage: GliderSearch APGCODE GLIDERS TRIES, with 2 to 9 gliders");
      System.exit(2);
    }
    LifeObject wanted = LifeObject.parse(arguments[0]);
    List<Population> found = search(
            wanted, Integer.parseInt(arguments[1]), Long.parseLong(arguments[2]))
        .limit(MOST_PRINTED)
        .toList();
    found.forEach(collision -> System.out.println(collision.toRle()));
    if (found.isEmpty()) {
      System.err.println("None of these collisions makes " + wanted.apgcode() + ".");
    }
  }

  /** Tries random arrangements of gliders, and returns those that leave just the wanted object. */
  static Stream<Population> search(LifeObject wanted, int gliderCount, long tries) {
    Random random = new Random(SEED);
    return Stream.generate(() ->
            Stream.generate(() -> incomingGlider(random)).limit(gliderCount).toList())
        .limit(tries)
        .filter(GliderSearch::areUndisturbed)
        .map(GliderSearch::union)
        .filter(collision -> leavesOnly(wanted, collision));
  }

  private static Population incomingGlider(Random random) {
    Population glider = GLIDER.advance(random.nextInt(GLIDER_PERIOD)).withAge(0);
    int x = random.nextInt(NEAREST, FARTHEST + 1);
    int y = random.nextInt(NEAREST, FARTHEST + 1);
    glider = random.nextBoolean() ? glider.move(-x, 0) : glider.flipLeftRight().move(x, 0);
    return random.nextBoolean() ? glider.move(0, -y) : glider.flipTopBottom().move(0, y);
  }

  /** Returns whether the gliders fly together for one period just as each would alone. */
  private static boolean areUndisturbed(List<Population> gliders) {
    Population together = union(gliders);
    Population alone =
        union(gliders.stream().map(glider -> glider.advance(GLIDER_PERIOD)).toList());
    return together.cellCount() == gliders.size() * GLIDER.cellCount()
        && together.advance(GLIDER_PERIOD).hasSameCells(alone);
  }

  /** The wanted object may be several to the ash, as a bi-block is two blocks. */
  private static boolean leavesOnly(LifeObject wanted, Population collision) {
    List<LifeObject> objects =
        Ash.of(collision, GENERATION_LIMIT).map(Ash::objects).orElse(List.of());
    Population left = union(objects.stream().map(LifeObject::population).toList());
    return wanted.findIn(left).stream().anyMatch(found -> found.population().hasSameCells(left));
  }

  private static Population union(List<Population> parts) {
    return parts.stream().reduce(Population.empty(), Population::union);
  }
}
