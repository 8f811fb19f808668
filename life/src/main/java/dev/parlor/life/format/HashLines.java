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
        case "P" -> {
          if (!NUMBER_LIKE.matcher(line.value()).lookingAt()) {
            return false;
          }
          if (!readPosition(line, draft)) {
            throw notAPosition(line);
          }
        }
        case "R" -> {
          return readPosition(line, draft) || readMisplacedRule(line, draft);
        }
        default -> {
          return false;
        }
      }
      return true;
    }

    /** {@code #R} ought to be a position and {@code #r} a rule, but people mix them up. */
    private boolean readMisplacedRule(Tagged line, Draft draft) {
      if (line.whole.text().startsWith("#r ") || line.looksLikeRule()) {
        readRule(line, draft);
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
        case "R" -> readRule(line, draft);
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
        case "R" -> readRule(line, draft);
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
  private static final Pattern BEFORE_RULE = Pattern.compile("[=:]\\h*+");
  /** B/S notation, Larger than Life, a map, or one word such as HighLife. */
  private static final Pattern RULE_LIKE = Pattern.compile(
      "(?i)(?:[=:]\\h*+)?(?:[BS]?\\d*+/|[BS]\\d|R\\d++,|MAP\\S{20}|\\w{0,30}life\\w{0,30}$)");

  private static final Pattern REMARK = Pattern.compile("\\h\\([^()]*+\\)$");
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

    /** Tells a rule, which must never pass as a comment, from prose such as "#R-pentomino". */
    boolean looksLikeRule() {
      return RULE_LIKE.matcher(value()).lookingAt();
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
    if (line.tag.equals("RULE") && line.looksLikeRule()) {
      readRule(line, draft);
    } else if (!obey(line, draft)) {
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

  /** Reads a rule, with any sign before it and any remark in parentheses after it. */
  private static void readRule(Tagged line, Draft draft) {
    Matcher sign = BEFORE_RULE.matcher(line.value());
    int start = line.valueIndex() + (sign.lookingAt() ? sign.end() : 0);
    Matcher remark = REMARK.matcher(line.whole.text());
    draft.setRule(remark.find(start) ? line.whole.upTo(remark.start()) : line.whole, start);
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
