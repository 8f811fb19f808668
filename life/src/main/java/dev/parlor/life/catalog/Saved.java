package dev.parlor.life.catalog;

import dev.parlor.life.PatternFormat;
import dev.parlor.life.Population;

/**
 * One population in a catalog. Its cells stay text until they are asked for, so listing or changing
 * a catalog builds no other pattern.
 *
 * @param pattern macrocell text with all but the name and age
 */
record Saved(String name, long age, String pattern) {
  static Saved of(Population population) {
    return new Saved(
        population.name(),
        population.age(),
        population.withName("").withAge(0).toText(PatternFormat.MACROCELL));
  }

  Population toPopulation() {
    return Population.parse(pattern).withName(name).withAge(age);
  }
}
