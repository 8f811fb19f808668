package dev.parlor.examples;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.parlor.core.Game;
import dev.parlor.core.Games;
import dev.parlor.core.Match;
import dev.parlor.core.TournamentResult;
import dev.parlor.life.CensusResult;
import dev.parlor.life.PatternFormat;
import dev.parlor.life.PatternReader;
import dev.parlor.life.Population;
import dev.parlor.testkit.Fuzz;
import dev.parlor.testkit.JsonDocuments;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fuzzes the readers with the stored files of 0.2.0. What still opens must be fit for use. */
class DamagedFilesTest {
  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"dots", "solitaire", "labyrinth", "empire"})
  void aDamagedMatchIsRefusedOrCanBeHosted(String game) throws IOException {
    Fuzz.text(stored(game + "-*match.json"), json -> {
      Match<?, ?, ?> match = Games.loadMatch(json);
      JsonDocuments.parse(match.clientJson(0));
      JsonDocuments.parse(match.spectatorJson());
      assertSavesAgain(match.save(), save -> Games.loadMatch(save).save());
    });
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"dots", "solitaire", "labyrinth", "empire"})
  void aDamagedViewIsRefusedOrCanBeShown(String game) throws IOException {
    fuzzViews(Games.parse(game), stored(game + "-*view.json"));
  }

  @Test
  void aDamagedSolitaireStateIsRefusedOrCanBeShown() throws IOException {
    Game<?, ?, ?> game = Games.parse("solitaire");
    Fuzz.text(stored("solitaire-*state.json"), json -> show(game, json));
  }

  @Test
  void aDamagedTournamentIsRefusedOrSavesAgain() throws IOException {
    Fuzz.text(stored("*-tournament.json"), json -> {
      TournamentResult result = TournamentResult.load(json);
      assertFalse(result.toString().isBlank());
      assertSavesAgain(result.save(), save -> TournamentResult.load(save).save());
    });
  }

  @Test
  void aDamagedCensusIsRefusedOrSavesAgain() throws IOException {
    Fuzz.text(stored("census-*.json"), json -> {
      assertSavesAgain(
          CensusResult.load(json).save(), save -> CensusResult.load(save).save());
    });
  }

  @ParameterizedTest
  @ValueSource(strings = {"rle", "mc"})
  void aDamagedPatternIsRefusedOrSavesAgain(String extension) throws IOException {
    PatternReader reader = PatternReader.create().withMemoryBudget(8 << 20);
    Fuzz.text(stored("life-*." + extension), text -> {
      Population read = reader.parse(text);
      assertEquals(
          read, assertDoesNotThrow(() -> Population.parse(read.toText(PatternFormat.MACROCELL))));
    });
  }

  private static <V> void fuzzViews(Game<?, ?, V> game, List<String> samples) {
    Fuzz.text(samples, json -> {
      V view = game.loadView(json);
      assertFalse(game.clientData(view).toString().isBlank());
      assertSavesAgain(game.saveView(view), save -> game.saveView(game.loadView(save)));
    });
  }

  private static <S> void show(Game<S, ?, ?> game, String json) {
    S state = game.load(json);
    JsonDocuments.parse(Match.from(game, state).clientJson(0));
    assertEquals(state, assertDoesNotThrow(() -> game.load(game.save(state))));
  }

  /** Compares texts rather than values, since half a surrogate pair is saved as U+FFFD. */
  private static void assertSavesAgain(String save, UnaryOperator<String> loadAndSave) {
    assertEquals(save, assertDoesNotThrow(() -> loadAndSave.apply(save)));
  }

  private static List<String> stored(String glob) throws IOException {
    Path folder =
        Path.of(System.getProperty("parlor.root"), "docs/examples/src/test/resources/stored/0.2.0");
    List<String> texts = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, glob)) {
      for (Path file : files) {
        texts.add(Files.readString(file));
      }
    }
    // A directory's order differs between machines, and the seed must pick the same samples.
    return texts.stream().sorted().toList();
  }
}
