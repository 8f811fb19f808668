package dev.parlor.life.format;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Text;
import dev.parlor.life.Grid;
import dev.parlor.life.Rule;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A rule with its grid, as files spell them: {@code B3/S23}, or {@code B3/S23:T64,48}. */
public record RuleNotation(Rule rule, Grid grid) {
  static final RuleNotation DEFAULT = new RuleNotation(Rule.conway(), Grid.plane());

  private static final int MAX_LENGTH = 200;

  private static final List<Pattern> SPELLINGS = List.of(
      regex("B(?<births>\\d*)(?:/?S(?<survivals>\\d*)|/)?"),
      regex("S(?<survivals>\\d*)(?:/?B(?<births>\\d*)|/)?"),
      regex("(?<survivals>\\d*)/(?<births>\\d*)"));

  private static final Pattern GRID = regex("([TP])(\\d{1,18})(?:,(\\d{1,18}))?");

  /** The families that we know of but cannot run, in the order in which to try them. */
  private static final Map<Pattern, String> OTHER_FAMILIES = ImmutableMap.of(
      regex("R\\d+,C\\d+,.*|\\d+(,\\d+){4}"), "a Larger than Life rule",
      regex("[BS\\d/]+H"), "a rule for the hexagonal neighborhood",
      regex("[BS\\d/]+V"), "a rule for the von Neumann neighborhood",
      regex("[BS]?\\d*/[BS]?\\d*/[CG]?\\d+[HV]?|G\\d+B\\d*S\\d*"), "a Generations rule",
      regex("[BS/]*\\d[-BS/\\dACEIJKNQRTWYZ]*[-ACEIJKNQRTWYZ][-BS/\\d]*|MAP.{20,}"),
          "a non-totalistic rule");

  private static Pattern regex(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
  }

  /** Parses a rule that stands alone. */
  public static Rule parseRule(String text) {
    RuleNotation notation = parse(text);
    if (!notation.grid.isUnbounded()) {
      throw FormatException.of(Text.quote(text)
          + " names a grid as well as a rule; leave out the colon and what follows it");
    }
    return notation.rule;
  }

  static RuleNotation parse(String text) {
    String spelled = Text.trim(text);
    String compact = CharMatcher.whitespace().removeFrom(spelled);
    if (compact.length() > MAX_LENGTH) {
      throw unsupported(spelled, "it is too long to be a B/S rule");
    }
    int colon = compact.indexOf(':');
    return colon < 0
        ? new RuleNotation(rule(compact, spelled), Grid.plane())
        : new RuleNotation(
            rule(compact.substring(0, colon), spelled), grid(compact.substring(colon + 1)));
  }

  private static Rule rule(String compact, String spelled) {
    if (compact.equalsIgnoreCase("Life")) {
      return Rule.conway();
    }
    for (Pattern spelling : SPELLINGS) {
      Matcher halves = spelling.matcher(compact);
      if (halves.matches()) {
        Set<Integer> births = counts(halves.group("births"), spelled);
        if (births.contains(0)) {
          throw unsupported(spelled, "B0 would light the whole plane");
        }
        return Rule.of(births, counts(halves.group("survivals"), spelled));
      }
    }
    throw unsupported(
        spelled,
        OTHER_FAMILIES.entrySet().stream()
            .filter(family -> family.getKey().matcher(compact).matches())
            .map(family -> "it is " + family.getValue())
            .findFirst()
            .orElse("it is not in B/S notation, such as B3/S23, and rule tables cannot be run"));
  }

  private static Set<Integer> counts(@Nullable String half, String spelled) {
    String digits = requireNonNullElse(half, "");
    if (digits.contains("9")) {
      throw unsupported(spelled, "a cell cannot have 9 neighbors");
    }
    return digits.chars().mapToObj(digit -> digit - '0').collect(Collectors.toSet());
  }

  private static FormatException unsupported(String spelled, String why) {
    return FormatException.of("the rule " + Text.quote(spelled) + " is not supported: " + why);
  }

  private static Grid grid(String suffix) {
    Matcher parts = GRID.matcher(suffix);
    if (parts.matches()) {
      long width = Long.parseLong(parts.group(2));
      long height = parts.group(3) == null ? width : Long.parseLong(parts.group(3));
      if (width > 0 && height > 0) {
        return parts.group(1).equalsIgnoreCase("T")
            ? Grid.torus(width, height)
            : Grid.boundedPlane(width, height);
      }
    }
    throw FormatException.of("the grid " + Text.quote(":" + suffix) + " is not supported: only a"
        + " torus (:Tw,h) and a bounded plane (:Pw,h) are, unshifted and with sides of 1 or more");
  }

  /** A notation that names no grid goes with any. */
  boolean contradicts(RuleNotation other) {
    return !rule.equals(other.rule)
        || !(grid.isUnbounded() || other.grid.isUnbounded() || grid.equals(other.grid));
  }

  @Override
  public String toString() {
    return rule
        + grid.bounds()
            .map(all -> (grid.isTorus() ? ":T" : ":P") + all.width() + "," + all.height())
            .orElse("");
  }
}
