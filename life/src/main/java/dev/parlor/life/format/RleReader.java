package dev.parlor.life.format;

import static com.google.common.math.LongMath.saturatedAdd;
import static java.util.Objects.requireNonNullElse;

import com.google.common.primitives.Longs;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Text;
import dev.parlor.life.Cell;
import dev.parlor.life.format.Input.Line;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads run-length encoded rows, from the header on. */
final class RleReader {
  private static final Pattern HEADER = Pattern.compile(
      "x\\h*+=\\h*+(-?\\d++)[\\h,]*+y\\h*+=\\h*+(-?\\d++)[\\h,]*+(?:rule\\h*+=\\h*+(.*+))?",
      Pattern.CASE_INSENSITIVE);
  private static final int RULE_GROUP = 3;
  private static final long NO_COUNT = -1;

  private final Draft draft;
  private final Input in;
  private final Cell origin;
  private final int firstLine;
  private int lastItemLine;
  private long x;
  private long y;

  private RleReader(Draft draft, Cell origin) {
    this.draft = draft;
    this.in = draft.in;
    this.origin = origin;
    this.firstLine = in.line();
    this.x = origin.x();
    this.y = origin.y();
  }

  static PatternFile readWithHeader(Draft draft) throws IOException {
    Line line = draft.in.restOfLine();
    Matcher header = HEADER.matcher(line.text());
    if (!header.matches()) {
      throw line.error("expected an RLE header such as \"x = 3, y = 3, rule = B3/S23\", found "
          + Text.quote(line.text()));
    }
    if (!requireNonNullElse(header.group(RULE_GROUP), "").isEmpty()) {
      draft.setRule(line, header.start(RULE_GROUP));
    }
    while (draft.in.skipBlanks() == '#') {
      HashLines.RLE.read(draft);
    }
    new RleReader(draft, draft.origin(size(header.group(1)), size(header.group(2)))).readBody();
    return draft.finish();
  }

  static PatternFile readWithoutHeader(Draft draft) throws IOException {
    RleReader reader = new RleReader(draft, draft.origin(0, 0));
    reader.readBody();
    reader.checkIsNoPicture();
    return draft.finish();
  }

  /** With no header, no $ and no !, the text may well be a picture drawn in other characters. */
  private void checkIsNoPicture() throws IOException {
    boolean hasRleSigns = in.peek() == '!' || y != origin.y();
    if (!hasRleSigns && (lastItemLine > firstLine || !draft.hasCells())) {
      throw FormatException.at(
          firstLine,
          1,
          "this may be a picture or RLE; draw a picture with . for a dead cell and O or * for"
              + " a live one, or end RLE with !");
    }
  }

  /** A size is only advice, so one too great for a long is as good as none. */
  private static long size(String digits) {
    return requireNonNullElse(Longs.tryParse(digits), 0L);
  }

  private void readBody() throws IOException {
    long count = NO_COUNT;
    for (int next = in.peek(); next != '!' && next != Input.END; next = in.peek()) {
      if (Input.isDigit(next)) {
        count = in.appendDigit(Math.max(count, 0), next);
      } else if (next == 'b' || next == 'o' || next == '$' || next == '.' || next == 'A') {
        readItem(next, count == NO_COUNT ? 1 : count);
        count = NO_COUNT;
      } else {
        skipFiller(next, count);
      }
    }
    if (count != NO_COUNT) {
      throw in.error("the count " + count + " is followed by no b, o or $");
    }
  }

  private void readItem(int tag, long count) {
    if (count == 0) {
      throw in.error("a run cannot have a count of 0");
    }
    if (tag == '$') {
      x = origin.x();
      y = saturatedAdd(y, count);
    } else {
      if (tag == 'o' || tag == 'A') {
        draft.addRun(x, y, count);
      }
      x = saturatedAdd(x, count);
    }
    lastItemLine = in.line();
    in.skip();
  }

  /** A count may go on after a line end, where a writer wrapped it, but not after a space. */
  private void skipFiller(int next, long count) throws IOException {
    if (next == '\n') {
      in.skipBlanks();
    } else if (Input.isSpace(next)) {
      if (Input.isDigit(in.skipSpaces()) && count != NO_COUNT) {
        throw in.error("the count " + count + " is followed by another count");
      }
    } else if (next == '#') {
      Line line = in.restOfLine();
      Optional<Cell> before = draft.position();
      HashLines.RLE.read(line, draft);
      if (!draft.position().equals(before)) {
        throw line.error("the position must be given before the cells");
      }
      in.skipBlanks();
    } else {
      throw badTag(next);
    }
  }

  private FormatException badTag(int tag) throws IOException {
    if (tag >= 'B' && tag <= 'X') {
      return in.error(Text.quote((char) tag) + " is state " + (tag - 'A' + 1)
          + ", and only two states are supported: b for dead and o for alive, in lower case");
    }
    return in.expected("b, o, $ or ! in RLE");
  }
}
