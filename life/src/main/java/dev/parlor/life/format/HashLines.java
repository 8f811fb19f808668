package dev.parlor.life.format;

import dev.parlor.core.internal.Text;
import dev.parlor.life.format.Input.Line;
import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the lines that start with {@code #} mean, which differs from format to format. */
enum HashLines {
  RLE {
    @Override
    boolean obey(Tagged line, Draft draft) {
      switch (line.tag) {
        case "CXRLE" -> readExtensions(line, draft);
        case "N" -> draft.labels.addName(line.rest());
        case "P", "R" -> {
          return readPosition(line, draft) || readRule(line, draft);
        }
        default -> {
          return false;
        }
      }
      return true;
    }

    /**
     * {@code #r} is a rule. {@code #R} ought to be a position, but no rule may pass as a comment.
     */
    private boolean readRule(Tagged line, Draft draft) {
      if (line.whole.text().startsWith("#r")
          || (line.tag.equals("R") && RULE_LIKE.matcher(line.value()).lookingAt())) {
        draft.setRule(line.whole, line.valueIndex());
        return true;
      }
      if (NUMBER_LIKE.matcher(line.value()).lookingAt()) {
        throw notAPosition(line);
      }
      return false;
    }
  },

  /** Life 1.05 and 1.06. */
  LIFE {
    @Override
    boolean obey(Tagged line, Draft draft) {
      switch (line.tag) {
        case "D" -> draft.labels.addNameOrComment(line.rest());
        case "R" -> draft.setRule(line.whole, line.valueIndex());
        case "N" -> {
          // Alone, it asks for the normal rule, which is the default.
          if (!line.value().isEmpty()) {
            draft.labels.addName(line.rest());
          }
        }
        case "P" -> {
          if (line.value().isEmpty()) {
            draft.setPosition(line.whole, "0", "0");
          } else if (!readPosition(line, draft)) {
            throw notAPosition(line);
          }
        }
        default -> {
          return false;
        }
      }
      return true;
    }
  },

  MACROCELL {
    @Override
    boolean obey(Tagged line, Draft draft) {
      switch (line.tag) {
        case "R" -> draft.setRule(line.whole, line.valueIndex());
        case "G" -> draft.setAge(line.whole, line.value());
        case "N" -> draft.labels.addName(line.rest());
        case "FRAMES" -> throw line.whole.error("a timeline of several frames is not supported");
        default -> {
          return false;
        }
      }
      return true;
    }
  };

  // The tag is the word after the #, except that a rule may follow its R without a space.
  private static final Pattern TAG = Pattern.compile("(?i)#(R(?=[BS][\\d/])|[A-Z]*)");
  private static final Pattern POSITION = Pattern.compile("([-+]?\\d++)[\\h,]++([-+]?\\d++)");
  private static final Pattern RULE_LIKE = Pattern.compile("(?i)[BS]?\\d*+/|[BS]\\d");
  private static final Pattern NUMBER_LIKE = Pattern.compile("[-+]?\\d");
  private static final Pattern EXTENSION =
      Pattern.compile("(?i)\\b(Pos|Gen)\\h*+=\\h*+([^\\h,]*+(?:\\h*+,\\h*+[-+]?\\d[^\\h,]*+)*+)");

  /** A line, and its tag in upper case. */
  record Tagged(Line whole, String tag) {
    String rest() {
      return whole.text().substring(1 + tag.length());
    }

    String value() {
      return Text.trim(rest());
    }

    int valueIndex() {
      return whole.text().length() - value().length();
    }
  }

  /** Acts on a line that is more than a comment, and returns whether it was. */
  abstract boolean obey(Tagged line, Draft draft);

  /** Reads the line at the cursor, and returns its tag. */
  String read(Draft draft) throws IOException {
    return read(draft.in.restOfLine(), draft);
  }

  String read(Line whole, Draft draft) {
    Matcher tag = TAG.matcher(whole.text());
    Tagged line = new Tagged(whole, tag.lookingAt() ? tag.group(1).toUpperCase(Locale.ROOT) : "");
    if (!obey(line, draft)) {
      draft.labels.addComment(
          switch (line.tag) {
            case "C", "D", "O" -> line.rest();
            default -> whole.text().substring(1);
          });
    }
    return line.tag;
  }

  private static boolean readPosition(Tagged line, Draft draft) {
    Matcher position = POSITION.matcher(line.value());
    if (!position.matches()) {
      return false;
    }
    draft.setPosition(line.whole, position.group(1), position.group(2));
    return true;
  }

  private static RuntimeException notAPosition(Tagged line) {
    return line.whole.errorAt(
        line.valueIndex(), "expected a position as x y, found " + Text.quote(line.value()));
  }

  private static void readExtensions(Tagged line, Draft draft) {
    Matcher extension = EXTENSION.matcher(line.whole.text());
    while (extension.find()) {
      String value = extension.group(2);
      if (extension.group(1).equalsIgnoreCase("Gen")) {
        draft.setAge(line.whole, value);
        continue;
      }
      Matcher position = POSITION.matcher(value);
      if (!position.matches()) {
        throw line.whole.errorAt(
            extension.start(2), "expected a position as x,y, found " + Text.quote(value));
      }
      draft.setPosition(line.whole, position.group(1), position.group(2));
    }
  }
}
