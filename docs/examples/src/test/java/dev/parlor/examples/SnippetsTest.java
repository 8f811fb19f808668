package dev.parlor.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles and runs every {@link Snippet} of the README and the docs. They run in a scratch
 * directory under {@code target}, so they may write files. {@code -Dpage=NAME} picks one page.
 */
class SnippetsTest {
  private static final Path PROJECT = Path.of(System.getProperty("parlor.root"));

  @TempDir
  Path classes;

  @TestFactory
  Stream<DynamicTest> everySnippetCompilesRunsAndPrintsWhatItSays() throws IOException {
    List<Snippet> snippets = new ArrayList<>(Snippet.readAll(PROJECT.resolve("README.md")));
    try (DirectoryStream<Path> pages = Files.newDirectoryStream(PROJECT.resolve("docs"), "*.md")) {
      for (Path page : pages) {
        snippets.addAll(Snippet.readAll(page));
      }
    }
    snippets.removeIf(snippet -> !snippet.page().startsWith(System.getProperty("page", "")));
    assertFalse(snippets.isEmpty(), "no snippet was found");
    compile(snippets);
    return snippets.stream().map(snippet -> dynamicTest(snippet.className(), () -> check(snippet)));
  }

  private void check(Snippet snippet) throws Exception {
    List<String> printed = run(snippet).lines().map(String::strip).toList();
    int next = 0;
    for (String promised : snippet.promisedLines()) {
      int found = printed.subList(next, printed.size()).indexOf(promised);
      assertTrue(
          found >= 0,
          snippet.className() + " should print " + promised + ", but printed " + printed);
      next += found + 1;
    }
  }

  /** Compiles them in one run. An error names its snippet's class, and so the page and line. */
  private void compile(List<Snippet> snippets) throws IOException {
    List<String> arguments = new ArrayList<>(
        List.of("-proc:none", "-encoding", "UTF-8", "-cp", System.getProperty("java.class.path")));
    for (Snippet snippet : snippets) {
      Path source = classes.resolve(snippet.className() + ".java");
      arguments.add(Files.writeString(source, snippet.toProgram()).toString());
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status = ToolProvider.getSystemJavaCompiler()
        .run(null, errors, errors, arguments.toArray(String[]::new));
    assertEquals(0, status, errors.toString(UTF_8));
  }

  private String run(Snippet snippet) throws Exception {
    PrintStream console = System.out;
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
      System.setOut(new PrintStream(output, true, UTF_8));
      loader.loadClass(snippet.className()).getMethod("run").invoke(null);
    } finally {
      System.setOut(console);
    }
    return output.toString(UTF_8);
  }
}
