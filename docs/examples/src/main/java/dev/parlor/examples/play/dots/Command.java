package dev.parlor.examples.play.dots;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One command: a capital letter, and its argument. That is the number in front of the letter, or
 * the file name after an O.
 */
record Command(char letter, String argument) {
  static final String HELP = """
      Take turns to draw a line between two dots. The fourth side of a box wins it,
      and you move again. Whoever has more boxes wins. P is you, and M the machine.

      12M  draw line 12 (or just 12)      9E   search every move, 9 turns deep
      12T  try line 12                    13F  search likely moves, 13 turns deep
      V    keep the line that you tried   W X  watch searches, or stop watching
      R    take back a turn               Q    end a search with its best move so far
      H    suggest moves                  D    show what the last search predicted
      K    start again (R undoes that)    P    show the board
      G    change who goes first          L    hide or show the line numbers
      A    play both sides, or stop that  Z    silence the screen, or stop that
      I    replay a finished game         Y    show this help
      O game.txt  copy the output to a file; C pauses or resumes that, and N ends it

      A line may hold several commands. QUIT or Ctrl-D leaves.""";

  /**
   * A file name ends at a comma. An O inside a word, as in "board", does not start one. The manual
   * ignores B, J, S, U and punctuation.
   */
  private static final Pattern SYNTAX =
      Pattern.compile("(\\d*+)(?:(?<![A-Z])O([^,]*+)|([A-Z]))|\\d++", Pattern.CASE_INSENSITIVE);

  private static final String NO_COMMAND = "that is no command; Y lists them";
  private static final String IGNORED = "BJSU";
  private static final String NEED_A_NUMBER = "EFMT";
  private static final int MAX_DIGITS = 9;

  /**
   * Reads a whole line before any of it is obeyed, so that a word such as "restart" is refused and
   * does not take back a turn.
   */
  static List<Command> parseLine(String line) {
    String text = line.strip();
    if (text.equals("?") || Ascii.equalsIgnoreCase(text, "help")) {
      return List.of(new Command('Y', ""));
    }
    List<Command> commands = SYNTAX
        .matcher(text.matches("\\d+") ? text + "M" : text)
        .results()
        .map(Command::of)
        .filter(command -> IGNORED.indexOf(command.letter) < 0)
        .toList();
    checkArgument(text.isEmpty() || !commands.isEmpty(), NO_COMMAND);
    return commands;
  }

  private static Command of(MatchResult match) {
    String number = match.group(1);
    checkArgument(number != null, "a number needs its letter right after it, as in 12M");
    if (match.group(2) != null) {
      checkArgument(!match.group(2).isBlank(), "O needs a file name, as in O game.txt");
      return new Command('O', match.group(2).strip());
    }
    char letter = Ascii.toUpperCase(match.group(3).charAt(0));
    checkArgument(letter != 'O', NO_COMMAND);
    if (NEED_A_NUMBER.indexOf(letter) >= 0) {
      checkArgument(
          !number.isEmpty(), "%s needs a number, as in 9%s; Y lists the commands", letter, letter);
      checkArgument(number.length() <= MAX_DIGITS, "the number before %s is too long", letter);
    }
    return new Command(letter, number);
  }

  int number() {
    return Integer.parseInt(argument);
  }
}
