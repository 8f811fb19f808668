package dev.parlor.life.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Controls;
import dev.parlor.core.internal.Text;
import dev.parlor.life.format.Input.Line;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells a pattern's format from its first lines, and hands it to that format's reader. */
public final class PatternParser {
  private static final Pattern LIFE_VERSION = Pattern.compile("(?i)#\\h*Life\\h*(\\d\\.\\d+)");
  private static final Pattern MCELL = Pattern.compile("(?i)#MCell\\b");

  private PatternParser() {}

  public static PatternFile parse(String text, Controls controls) {
    checkSize(text.length());
    byte[] bytes = text.getBytes(UTF_8);
    try {
      return read(new ByteArrayInputStream(bytes), OptionalLong.of(bytes.length), controls);
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  public static PatternFile read(Path file, Controls controls) throws IOException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "a directory, not a pattern file");
    }
    long size = Files.size(file);
    checkSize(size);
    try (InputStream in = Files.newInputStream(file)) {
      return read(in, OptionalLong.of(size), controls);
    }
  }

  public static PatternFile read(InputStream in, Controls controls) throws IOException {
    return read(in, OptionalLong.empty(), controls);
  }

  private static void checkSize(long size) {
    if (size > PatternFile.MAX_BYTES) {
      throw Decoder.tooLarge();
    }
  }

  private static PatternFile read(InputStream in, OptionalLong size, Controls controls)
      throws IOException {
    try (Decoder decoder = new Decoder(in, size, controls)) {
      PatternFile pattern = readAnyFormat(new Draft(new Input(decoder), controls.memoryBudget()));
      decoder.finish();
      return pattern;
    }
  }

  private static PatternFile readAnyFormat(Draft draft) throws IOException {
    Input in = draft.in;
    int firstRowLine = in.line();
    while (in.skipBlanks() == '#') {
      Line line = in.restOfLine();
      Matcher life = LIFE_VERSION.matcher(line.text());
      if (life.lookingAt() && isSignature(life)) {
        return readLife(life.group(1), line, draft);
      }
      if (MCELL.matcher(line.text()).lookingAt()) {
        throw line.error("the MCell format is not supported");
      }
      HashLines.RLE.read(line, draft);
      firstRowLine = in.line();
    }
    return switch (in.peek()) {
      case Input.END -> throw in.error("there is no pattern: no header and no cells");
      case '[' -> MacrocellReader.read(draft);
      case 'x', 'X' -> RleReader.readWithHeader(draft);
      case '!' -> PictureReader.readPlaintext(draft, firstRowLine);
      default -> readWithoutHeader(draft, firstRowLine);
    };
  }

  /**
   * Tells {@code #Life 1.05} from a comment that begins alike, such as {@code # Life 2.0 rocks}.
   */
  private static boolean isSignature(Matcher life) {
    boolean standsAlone = life.end() == life.regionEnd();
    boolean isSpaced = Input.isSpace(life.group().charAt(1));
    return life.group(1).matches("1\\.0[56]") ? standsAlone || !isSpaced : standsAlone && !isSpaced;
  }

  private static PatternFile readLife(String version, Line line, Draft draft) throws IOException {
    return switch (version) {
      case "1.05" -> PictureReader.readLife105(draft);
      case "1.06" -> readLife106(draft);
      default -> throw line.error("Life " + Text.quote(version) + " is neither 1.05 nor 1.06");
    };
  }

  private static PatternFile readLife106(Draft draft) throws IOException {
    Input in = draft.in;
    for (int next = in.skipBlanks(); next != Input.END; next = in.skipBlanks()) {
      if (next == '#') {
        int line = in.line();
        if (HashLines.LIFE.read(draft).equals("P")) {
          throw FormatException.at(line, 1, "Life 1.06 has no #P blocks");
        }
      } else {
        draft.addRun(in.readNumber("the x coordinate"), in.readNumber("the y coordinate"), 1);
        in.endLine();
      }
    }
    return draft.finish();
  }

  /** Dots and o's occur in pictures and in RLE alike, so the first other character decides. */
  private static PatternFile readWithoutHeader(Draft draft, int firstRowLine) throws IOException {
    Input in = draft.in;
    int distance = 0;
    boolean startsLine = false;
    int next = in.peek();
    while (next == '.' || next == 'o' || next == '\n' || Input.isSpace(next)) {
      startsLine = next == '\n' || (startsLine && Input.isSpace(next));
      next = in.peek(++distance);
    }
    if (Input.isDigit(next) || "bA$".indexOf(next) >= 0 || (next == '!' && !startsLine)) {
      return RleReader.readWithoutHeader(draft);
    }
    if (distance == 0 && next != 'O' && next != '*') {
      throw notAPattern(in);
    }
    return PictureReader.readPlaintext(draft, firstRowLine);
  }

  private static RuntimeException notAPattern(Input in) throws IOException {
    return in.peek() == 'P' && in.peek(1) == 'K'
        ? in.error("this is a zip archive; unpack it and read the pattern inside")
        : in.expected("a pattern in RLE, plaintext, Life 1.05, Life 1.06 or macrocell format");
  }
}
