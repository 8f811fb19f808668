package dev.parlor.life.catalog;

import dev.parlor.core.internal.Text;
import dev.parlor.life.Catalog;

/** What a listing shows of a saved population. */
public record CatalogEntry(String name, long age) implements Catalog.Entry {
  @Override
  public String toString() {
    return Text.quote(name) + ", age " + age;
  }
}
