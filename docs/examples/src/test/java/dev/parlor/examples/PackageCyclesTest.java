package dev.parlor.examples;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.graph.GraphBuilder;
import com.google.common.graph.Graphs;
import com.google.common.graph.MutableGraph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackageCyclesTest {
  @ParameterizedTest
  @ValueSource(strings = {"life", "dots", "solitaire", "labyrinth", "empire"})
  void aGamesUnexportedPackagesDependOneWay(String game) throws IOException {
    Path exported =
        Path.of(System.getProperty("parlor.root"), game, "src/main/java/dev/parlor", game);
    Pattern innerImport =
        Pattern.compile("import (?:static )?dev\\.parlor\\." + game + "\\.([a-z]+)\\.");
    MutableGraph<String> imports = GraphBuilder.directed().build();
    try (Stream<Path> files = Files.walk(exported)) {
      for (Path file : files
          .filter(path -> path.toString().endsWith(".java") && !path.getParent().equals(exported))
          .toList()) {
        String from = file.getParent().getFileName().toString();
        innerImport
            .matcher(Files.readString(file))
            .results()
            .map(found -> found.group(1))
            .filter(to -> !to.equals(from))
            .forEach(to -> imports.putEdge(from, to));
      }
    }

    assertTrue(imports.edges().size() > 1);
    assertFalse(Graphs.hasCycle(imports), imports.edges().toString());
  }
}
