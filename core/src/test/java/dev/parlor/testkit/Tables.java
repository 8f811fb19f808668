package dev.parlor.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Reads expected values from the test resources. */
public final class Tables {
  private Tables() {}

  /** Returns the fields of each row of a tab-separated resource, below its header line. */
  public static List<List<String>> rows(String resource) {
    List<List<String>> rows = text(resource)
        .lines()
        .skip(1)
        .filter(line -> !line.isBlank())
        .map(Splitter.on('\t')::splitToList)
        .toList();
    assertFalse(rows.isEmpty(), resource + " has no rows");
    return rows;
  }

  public static String text(String resource) {
    try {
      return Resources.toString(Resources.getResource(resource), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
