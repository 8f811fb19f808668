package dev.parlor.examples;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A Java block of the docs. Each stands alone: optional imports, then statements.
 *
 * <p>The usual JDK packages and {@code dev.parlor.core} are imported for it, and so is the game
 * whose name starts the page's. A comment {@code // prints TEXT} promises a line of output.
 */
record Snippet(String page, int line, String code) {
  private static final Pattern BLOCK =
      Pattern.compile("^```java\\R(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);
  private static final Pattern PROMISE = Pattern.compile("// prints (.*)");
  private static final List<String> GAMES =
      List.of("life", "dots", "solitaire", "labyrinth", "empire");
  private static final List<String> IMPORTED = List.of(
      "java.math", "java.nio.file", "java.security", "java.time", "java.util", "dev.parlor.core");

  static List<Snippet> readAll(Path page) throws IOException {
    String text = Files.readString(page);
    return BLOCK
        .matcher(text)
        .results()
        .map(block -> new Snippet(
            page.getFileName().toString(),
            (int) text.substring(0, block.start()).lines().count() + 1,
            block.group(1)))
        .toList();
  }

  String className() {
    return page.replaceAll("\\W", "_") + "_line" + line;
  }

  List<String> promisedLines() {
    return PROMISE
        .matcher(code)
        .results()
        .map(promise -> promise.group(1).strip())
        .toList();
  }

  String toProgram() {
    return IMPORTED.stream().map(name -> "import " + name + ".*;").collect(joining())
        + GAMES.stream()
            .filter(page::startsWith)
            .map(game -> "import dev.parlor." + game + ".*;")
            .collect(joining())
        + code.lines().filter(Snippet::isImport).collect(joining("\n"))
        + "\npublic class " + className() + " { public static void run() throws Exception {\n"
        + code.lines().filter(text -> !isImport(text)).collect(joining("\n"))
        + "\n}}";
  }

  private static boolean isImport(String text) {
    return text.startsWith("import ");
  }
}
