package dev.parlor.dots.format;

import com.google.common.base.Ascii;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Text;
import dev.parlor.dots.rules.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The words that go with a picture: {@code A 2, B 1. A to move, turn 9.} When they are typed, each
 * phrase may be left out. A and B, or the manual's P and M, keep their seats in whichever order the
 * scores name them; any other initials are seated in that order.
 */
public final class Caption {
  private static final Pattern PHRASE = Pattern.compile("[^,.;]+");
  private static final Pattern SCORE = Pattern.compile("([A-Z]):? (\\d{1,4})");
  private static final Pattern MOVER = Pattern.compile("[A-Z] TO (?:MOVE|PLAY)");
  private static final Pattern TURN = Pattern.compile("TURN (\\d{1,4})");
  private static final String GAME_OVER = "GAME OVER";

  private static final String STANDARD_INITIALS = "AB";
  private static final String MANUALS_INITIALS = "PM";

  private final List<Integer> scores = new ArrayList<>();
  private String initials = "";

  /** The phrase that says who is to move, or that the game is over, if there is one. */
  private String status = "";

  private OptionalInt turn = OptionalInt.empty();

  Caption() {}

  /** Returns the two initials that the scores name, in seat order. */
  public static String seated(String named) {
    String reversed = named.substring(1) + named.charAt(0);
    return reversed.equals(STANDARD_INITIALS) || reversed.equals(MANUALS_INITIALS)
        ? reversed
        : named;
  }

  static String write(Sheet sheet, String initials) {
    return initials.charAt(0) + " " + sheet.score(0) + ", " + initials.charAt(1) + " "
        + sheet.score(1) + ". "
        + (sheet.isOver() ? "Game over" : initials.charAt(sheet.mover()) + " to move")
        + ", turn " + sheet.turn() + ".";
  }

  void read(String text, int lineNumber) {
    for (Matcher found = PHRASE.matcher(text); found.find(); ) {
      String phrase = String.join(" ", Text.words(found.group()));
      if (!phrase.isEmpty() && !accept(Ascii.toUpperCase(phrase))) {
        throw FormatException.at(
            lineNumber,
            found.start() + 1,
            "expected a row of dots, or once each a caption's \"A 2, B 1\", \"A to move\" and"
                + " \"turn 9\"; found " + Text.quote(phrase));
      }
    }
  }

  private boolean accept(String phrase) {
    Matcher score = SCORE.matcher(phrase);
    Matcher turnNumber = TURN.matcher(phrase);
    if (score.matches() && scores.size() < 2 && !initials.equals(score.group(1))) {
      initials += score.group(1);
      scores.add(Integer.parseInt(score.group(2)));
    } else if (turnNumber.matches() && turn.isEmpty()) {
      turn = OptionalInt.of(Integer.parseInt(turnNumber.group(1)));
    } else if (status.isEmpty()
        && (phrase.equals(GAME_OVER) || MOVER.matcher(phrase).matches())) {
      status = phrase;
    } else {
      return false;
    }
    return true;
  }

  /** Returns the players' initials: those of the scores, else the manual's if they are in use. */
  String initials(String lettersInBoxes) {
    if (initials.length() == 1) {
      throw FormatException.of("the caption gives a score for " + initials + " alone");
    }
    if (!initials.isEmpty()) {
      return seated(initials);
    }
    String used = namesMover() ? status.charAt(0) + lettersInBoxes : lettersInBoxes;
    return used.startsWith("P") || used.startsWith("M") ? MANUALS_INITIALS : STANDARD_INITIALS;
  }

  int mover(String players) {
    int mover = namesMover() ? players.indexOf(status.charAt(0)) : 0;
    if (mover < 0) {
      throw FormatException.of(status.charAt(0) + " is to move, but " + describe(players));
    }
    return mover;
  }

  static String describe(String players) {
    return "the players are " + players.charAt(0) + " and " + players.charAt(1);
  }

  OptionalInt turn() {
    return turn;
  }

  void checkAgainst(Sheet sheet) {
    for (int i = 0; i < scores.size(); i++) {
      int shown = sheet.score(seated(initials).indexOf(initials.charAt(i)));
      if (scores.get(i) != shown) {
        throw FormatException.of("the caption gives " + initials.charAt(i) + " a score of "
            + scores.get(i) + ", but the board shows " + shown);
      }
    }
    if (!status.isEmpty() && namesMover() == sheet.isOver()) {
      throw FormatException.of(
          sheet.isOver()
              ? "the caption names a player to move, but the board is full"
              : "the caption says that the game is over, but lines are free");
    }
  }

  boolean namesMover() {
    return !status.isEmpty() && !status.equals(GAME_OVER);
  }
}
