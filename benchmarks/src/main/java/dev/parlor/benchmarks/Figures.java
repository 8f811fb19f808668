package dev.parlor.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.benchmarks.Suite.Part;
import dev.parlor.benchmarks.solitaire.SolitaireFigures;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Measures the published figures and prints them as Markdown tables. Each argument names a game, or
 * one part such as {@code life/tiled}. Without any, every part runs but the long ones.
 */
public final class Figures {
  private static final String IN_THIS_JVM = "--in-this-jvm";
  private static final String ROW_MARK = "figure\t";
  private static final PrintStream OUT = new PrintStream(System.out, true, UTF_8);

  private Figures() {}

  private static List<Suite> suites() {
    List<Suite> suites = new ArrayList<>();
    suites.add(new SolitaireFigures());
    return suites;
  }

  public static void main(String[] arguments) throws Exception {
    List<String> wanted = List.of(arguments);
    for (Suite suite : suites()) {
      for (Part part : suite.parts()) {
        String path = suite.name() + "/" + part.name();
        if (wanted.equals(List.of(IN_THIS_JVM, path))) {
          part.measurement().run(figure -> OUT.println(ROW_MARK + figure.toTsvRow()));
        } else if (wanted.contains(path)
            || (!part.isLong() && (wanted.isEmpty() || wanted.contains(suite.name())))) {
          if (!wanted.contains(IN_THIS_JVM)) {
            OUT.println("\n" + path
                + "\n\n| Measure | Parlor | Target | Beside it |\n| --- | --- | --- | --- |");
            fork(path, part, figure -> OUT.println(figure.toMarkdownRow()));
          }
        }
      }
    }
  }

  /** A fresh JVM keeps one part's garbage and JIT profile out of the next one's figures. */
  private static void fork(String path, Part part, Consumer<Figure> figures)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(part.jvmOptions());
    command.addAll(List.of(
        "-cp", System.getProperty("java.class.path"), Figures.class.getName(), IN_THIS_JVM, path));
    Process process = new ProcessBuilder(command)
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
    try (BufferedReader output = process.inputReader(UTF_8)) {
      output.lines().forEach(line -> {
        if (line.startsWith(ROW_MARK)) {
          figures.accept(Figure.parseTsvRow(line.substring(ROW_MARK.length())));
        } else {
          System.err.println(line);
        }
      });
    }
    if (process.waitFor() != 0) {
      throw new IllegalStateException(path + " failed with exit code " + process.exitValue());
    }
  }
}
