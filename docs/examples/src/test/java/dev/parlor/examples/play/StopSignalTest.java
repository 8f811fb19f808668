package dev.parlor.examples.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.examples.Play;
import dev.parlor.life.Catalog;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no SIGTERM.")
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StopSignalTest {
  @Test
  void aProgramThatWaitsForInputSavesItsWorkAtSigterm(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path catalog = folder.resolve("catalog.json");
    Process life = new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            System.getProperty("java.class.path"),
            Play.class.getName(),
            "life",
            "catalog=" + catalog)
        .redirectErrorStream(true)
        .start();
    try (BufferedReader screen = life.inputReader(UTF_8)) {
      life.getOutputStream().write("I 1 1\n\n".getBytes(UTF_8));
      life.getOutputStream().flush();
      assertTrue(screen.lines().anyMatch("age 0, 1 cell"::equals));

      // Unlike the process's own method, this one leaves the input open.
      life.toHandle().destroy();

      assertEquals(StopSignal.EXIT_STATUS, life.waitFor());
      assertEquals(1, Catalog.of(catalog).load("unsaved 1").orElseThrow().cellCount());
    } finally {
      life.destroyForcibly();
    }
  }
}
