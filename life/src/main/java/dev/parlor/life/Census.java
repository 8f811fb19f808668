package dev.parlor.life;

import dev.parlor.core.LimitExceededException;
import dev.parlor.core.Progress;
import dev.parlor.life.census.SoupCensus;
import java.io.Serializable;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongFunction;

/**
 * Runs soups until they settle, and counts the objects that they leave. The soups are
 * {@linkplain #of random ones from a seed}, {@linkplain #ofCatagolue Catagolue's}, or
 * {@linkplain #ofPatterns the caller's own patterns}. Immutable and thread-safe.
 *
 * <p>Each soup follows from its index alone. So the result is the same on any number of threads,
 * and ranges that were run apart {@link CensusResult#merge merge} into that of one run. A census is
 * serializable unless it has a listener, a stop condition, or a function that is not.
 *
 * <p>A new census runs under Conway's rule, on the calling thread, for up to 60,000 generations a
 * soup.
 */
public sealed interface Census extends Serializable permits SoupCensus {
  /**
   * {@return a census of random soups} Each is 16 by 16 cells from (0, 0), and each cell is alive
   * with a chance of one half.
   *
   * @param seed the source of all the soups
   */
  static Census of(long seed) {
    return SoupCensus.of(seed);
  }

  /**
   * {@return a census of the soups that apgsearch runs for Catagolue} The soup of an index is the
   * {@link #catagolueSoup} whose id is the root followed by the index in decimal.
   *
   * @param root any text, such as {@code k_9HrHTiQjsT7V}, taken exactly as it is
   * @param symmetry one of the names that {@link #catagolueSoup} lists
   * @throws IllegalArgumentException if there is no such symmetry, or the root has half a surrogate
   *     pair
   * @throws LimitExceededException if the root is over 1,000 characters
   */
  static Census ofCatagolue(String root, String symmetry) {
    return SoupCensus.ofCatagolue(root, symmetry);
  }

  /**
   * {@return the soup that has an id on Catagolue, under Conway's rule} The site's address of a
   * soup ends in {@code /hashsoup/SYMMETRY/ID/RULE}.
   *
   * <p>The SHA-256 digest of the id in UTF-8 fills 16 by 16 cells in reading order, each byte's
   * most significant bit first. The symmetry copies that square around a center, within a box of up
   * to 32 by 32 cells from (0, 0). The symmetries are:
   *
   * <ul>
   *   <li>{@code C1}, which is the square alone;
   *   <li>{@code C2_1}, {@code C2_2}, {@code C2_4}, {@code C4_1} and {@code C4_4}, which turn it;
   *   <li>{@code D2_+1}, {@code D2_+2}, {@code D2_x}, {@code D4_+1}, {@code D4_+2}, {@code D4_+4},
   *       {@code D4_x1}, {@code D4_x4}, {@code D8_1} and {@code D8_4}, which reflect it;
   *   <li>{@code 8x32}, {@code 4x64}, {@code 2x128} and {@code 1x256}, which fill that many rows
   *       and columns instead.
   * </ul>
   *
   * <p>Searches on a GPU have the same soups under names with {@code G} for {@code C} and {@code H}
   * for {@code D}, such as {@code G1}. Those are read as the names above.
   *
   * @param id the root and the index together, such as {@code k_9HrHTiQjsT7V74016984}, taken
   *     exactly as it is
   * @param symmetry its name, in any letter case
   * @throws IllegalArgumentException if there is no such symmetry
   */
  static Population catagolueSoup(String id, String symmetry) {
    return SoupCensus.catagolueSoup(id, symmetry);
  }

  /**
   * {@return a census whose soups are the caller's own patterns}
   *
   * <p>The function is called from several threads at once, in no fixed order, and may be called
   * more than once for an index. It must give the same cells each time. To serialize the census,
   * cast a lambda to {@code (LongFunction<Population> & Serializable)}.
   *
   * <p>The name stands for the function: results of one name {@link CensusResult#merge merge}, and
   * a save holds only the name. So give other patterns another name.
   *
   * <p>Each pattern runs on the plane under the census's {@linkplain #withRule rule}, and its
   * generations count from 0, whatever its age. It must have that rule already or Conway's, which a
   * pattern has when none was given. A bad pattern ends {@link #run} and {@link #soup} with an
   * exception that names its index:
   *
   * <ul>
   *   <li>{@link IllegalArgumentException} if it has another rule, or a grid other than the plane;
   *   <li>{@link LimitExceededException} if it is over 1,000,000 cells wide or high;
   *   <li>{@link NullPointerException} if it is null; return {@link Population#empty} to skip an
   *       index;
   *   <li>{@link IllegalStateException}, with the cause, if the function throws. Only a
   *       {@link CancellationException} or {@link LimitExceededException} passes as it is.
   * </ul>
   *
   * @param name what the patterns are, such as {@code three gliders}
   * @param patterns gives the pattern of each index that is run
   * @throws IllegalArgumentException if the name is blank, or has half a surrogate pair
   * @throws LimitExceededException if the name is over 1,000 characters
   */
  static Census ofPatterns(String name, LongFunction<Population> patterns) {
    return SoupCensus.ofPatterns(name, patterns);
  }

  /**
   * {@return this census under another rule}
   *
   * @param rule the rule of every soup
   * @throws IllegalArgumentException if it has more than two states, or lacks the eight symmetries
   *     of the square, as hexagonal rules and most MAP rules do
   */
  Census withRule(Rule rule);

  /**
   * {@return this census with another age at which a soup counts as unsettled} A soup that is seen
   * with over 20,000 cells counts so sooner.
   *
   * @param generations 0 or more; an odd number counts as the even one below it
   * @throws LimitExceededException if that is over 10,000,000
   */
  Census withGenerationLimit(long generations);

  /**
   * {@return this census, running several soups at once}
   *
   * @param threads the number of threads, the calling one included
   */
  Census withThreads(int threads);

  /**
   * {@return this census, reporting after each soup}
   *
   * @param listener gets the number of soups done, from one thread at a time
   */
  Census withProgress(Consumer<Progress> listener);

  /**
   * {@return this census, throwing {@link CancellationException} once a condition holds}
   * Interruption does the same, and stays set.
   *
   * @param condition asked before each soup and during long ones, perhaps by several threads at
   *     once
   */
  Census withStopWhen(BooleanSupplier condition);

  /**
   * {@return one soup as the census runs it: at age 0, and under the census's rule}
   *
   * @param index the soup's index, 0 or more
   */
  Population soup(long index);

  /**
   * {@return the count of the first soups}
   *
   * @param soupCount how many to run, from index 0
   */
  default CensusResult run(long soupCount) {
    return run(0, soupCount);
  }

  /**
   * {@return the count of a range of soups}
   *
   * @param from the first index, 0 or more
   * @param to the index after the last
   * @throws LimitExceededException if other calls have left too little of the default memory budget
   */
  CensusResult run(long from, long to);
}
