package dev.parlor.benchmarks;

import java.util.List;
import java.util.function.Consumer;

/** One game's published figures, in parts that can be run alone. */
public interface Suite {
  /** Returns the game's name in lower case. */
  String name();

  List<Part> parts();

  /** Takes some measurements, and hands over each figure as soon as it has it. */
  @FunctionalInterface
  interface Measurement {
    void run(Consumer<Figure> figures) throws Exception;
  }

  /**
   * Measurements that run together, in a JVM of their own.
   *
   * @param isLong whether it takes so long that it runs only when asked for by name
   * @param jvmOptions such as a heap limit that is part of the target
   */
  record Part(String name, boolean isLong, List<String> jvmOptions, Measurement measurement) {
    public static Part of(String name, Measurement measurement) {
      return new Part(name, false, List.of(), measurement);
    }

    public Part asLong() {
      return new Part(name, true, jvmOptions, measurement);
    }

    public Part withJvmOptions(String... options) {
      return new Part(name, isLong, List.of(options), measurement);
    }
  }
}
