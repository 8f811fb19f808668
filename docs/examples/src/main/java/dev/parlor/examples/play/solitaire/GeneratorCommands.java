package dev.parlor.examples.play.solitaire;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.Refusals;
import dev.parlor.examples.play.StopSignal;
import dev.parlor.solitaire.BoardGenerator;
import dev.parlor.solitaire.Hole;
import dev.parlor.solitaire.PegBoard;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;

/**
 * Writes and consults the original's two files of winning boards. They are for the start of the
 * game in progress, and for its finish unless the user names finishing holes.
 */
final class GeneratorCommands {
  static final String GENERATE = "generate-board-files";

  private final Path directory;

  GeneratorCommands(Path directory) {
    this.directory = directory;
  }

  String generate(PegBoard start, List<String> finishes) {
    BoardGenerator generator = generator(start, finishes).withStopWhen(StopSignal::isReceived);
    try {
      generator.writeFiles(directory);
      return String.format(
          Locale.ROOT,
          "Wrote %,d boards to Winning-Boards-With-Middle and Winning-Boards-Without-Middle in %s",
          generator.readFiles(directory).classCount(),
          directory.toAbsolutePath());
    } catch (IOException e) {
      throw new IllegalArgumentException("cannot write the files: " + Refusals.reason(e), e);
    } catch (CancellationException stop) {
      throw new Console.EndOfInput();
    }
  }

  String lookUp(Session session, List<String> finishes) throws IOException {
    try {
      return generator(session.start(), finishes).readFiles(directory).isListed(session.board())
          ? "The files list this board, so it can be won."
          : "The files do not list this board.";
    } catch (NoSuchFileException missing) {
      return Refusals.sorry(
          "there is no file " + missing.getFile() + "; run " + GENERATE + " first");
    }
  }

  private static BoardGenerator generator(PegBoard start, List<String> finishes) {
    BoardGenerator generator = BoardGenerator.create().withStart(start);
    List<Hole> holes = finishes.isEmpty()
        ? start.finish().stream().toList()
        : finishes.stream().map(Hole::parse).toList();
    checkArgument(
        !holes.isEmpty(), "this game has no one finishing hole, so name some, such as d1 a4 g4 d7");
    return generator.withFinishes(holes);
  }
}
