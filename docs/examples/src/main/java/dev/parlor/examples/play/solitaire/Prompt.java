package dev.parlor.examples.play.solitaire;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import dev.parlor.core.LimitExceededException;
import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.MatchFile;
import dev.parlor.examples.play.Refusals;
import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.PegBoard;
import dev.parlor.solitaire.Solitaire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads typed jumps and commands, and carries them out. */
final class Prompt {
  private static final int NAMES_TO_A_LINE = 4;

  private static final String HELP = """
      A peg (o) jumps over a neighbor into the empty hole (.) behind it, and takes it.
        d2-d4                 jump; a line may hold several, or a chain like d7-d5-f5
        can I still win?      or "win": the answer, and which jump lost the game
        hint, solve           show one winning jump, or a short solution
        undo [N], restart     take back one jump, N jumps, or all
        board, jumps          show the board, or the legal jumps
        keys                  play with the arrow keys and Enter
        new [OPTION...]       start another game, such as "new layout=triangle"
        save [FILE]           keep the game in a file; "new file=FILE" resumes it
        read FILE, draw FILE  start from a board drawn as text, or write this as SVG
        generate-board-files [HOLE...]
                              write the two files of winning English boards, for this
                              game's finish or for a last peg in any of the holes
        look-up [HOLE...]     find this board in those files
        help, quit
      Options: side=6 vacancy=c1 diagonalJumps=true puzzle=10 grade=3 seed=7
        finish=c1, finish=anywhere or finish="exactly c4 d4 e4"
        layout= and one of these names:""";

  /** A word, which may have spaces between double quotes. */
  private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*+\"|\\S)++");

  private static final Pattern STARTS_WITH_HOLE = Pattern.compile("[a-z]{1,2}[0-9].*");

  private final Console console;
  private final GeneratorCommands generator;
  private Session session;

  Prompt(Console console, Session session, GeneratorCommands generator) {
    this.console = console;
    this.session = session;
    this.generator = generator;
  }

  void run() {
    console.println("Peg solitaire. Type a jump, \"can I still win?\", hint, undo, help or quit.");
    showBoard();
    session.legalJumps().stream()
        .findFirst()
        .ifPresent(
            jump -> console.println("A jump names its start and landing, like " + jump + "."));
    try {
      boolean goesOn = true;
      while (goesOn) {
        goesOn = tryCommand(console.readLine("> ").strip());
      }
    } finally {
      // The saving comes first, since printing may fail.
      session.file().close();
      showMoves();
    }
  }

  /** Returns whether the program goes on. A command that is refused changes nothing. */
  private boolean tryCommand(String line) {
    List<String> parts = Splitter.onPattern("\\s+").limit(2).splitToList(line);
    String command = parts.get(0).toLowerCase(Locale.ROOT);
    if (List.of("q", "quit", "exit").contains(command)) {
      return false;
    }
    try {
      if (STARTS_WITH_HOLE.matcher(command).matches()) {
        jump(line);
      } else {
        execute(command, parts.size() == 1 ? "" : parts.get(1));
      }
    } catch (IllegalArgumentException | IOException | LimitExceededException failure) {
      console.println(Refusals.sorry(failure));
    }
    return true;
  }

  private void execute(String command, String rest) throws IOException {
    switch (command) {
      case "", "board" -> showBoard();
      case "can", "win", "win?" -> console.println(session.canWin());
      case "h", "hint" -> console.println(session.hint());
      case "solve" -> console.println(session.solution());
      case "jumps" -> console.println(session.legalJumps().toString());
      case "u", "undo" -> undo(rest);
      case "restart" -> restart();
      case "keys" -> new ArrowKeys(console, session).run();
      case "new" -> replace(Session.open(console, words(rest)));
      case "read" -> replace(Session.startingFrom(console, PegBoard.read(file(rest))));
      case "save" -> save(rest);
      case "draw" -> draw(file(rest));
      case GeneratorCommands.GENERATE ->
        console.println(generator.generate(session.start(), words(rest)));
      case "look-up" -> console.println(generator.lookUp(session, words(rest)));
      case "?", "help" -> showHelp();
      default -> console.println(Refusals.sorry("that is no jump or command; help lists them"));
    }
  }

  private void jump(String line) {
    session.play(words(line.replaceAll("\\s*+-\\s*+", "-").replace(',', ' ')).stream()
        .flatMap(move -> Jump.parseChain(move).stream())
        .toList());
    showBoard();
  }

  private void undo(String text) {
    Integer count = Ints.tryParse(text.isEmpty() ? "1" : text);
    checkArgument(count != null && count > 0, "undo takes a number of jumps, such as undo 2");
    session.undo(count);
    showBoard();
  }

  private void restart() {
    showMoves();
    session.restart();
    showBoard();
  }

  /** Leaves a game as it is in its file, if it has one. */
  private void replace(Session next) {
    showMoves();
    session = next;
    showBoard();
  }

  private void save(String name) {
    MatchFile saved = session.file();
    console.println(
        name.isEmpty()
            ? saved.save(session.match())
            : saved.saveAs(session.match(), file(name).toString()));
  }

  private void draw(Path file) throws IOException {
    if (Files.exists(file)
        && !console.readLine("Replace " + file + "? (y/n) ").strip().matches("(?i)y|yes")) {
      console.println("Nothing was written.");
      return;
    }
    Files.writeString(file, session.board().toSvg());
    console.println("Wrote " + file + ".");
  }

  private void showHelp() {
    console.println(HELP);
    for (List<String> names : Lists.partition(Solitaire.names(), NAMES_TO_A_LINE)) {
      console.println("    " + String.join(" ", names));
    }
  }

  private void showBoard() {
    console.println("\n" + session.board().picture(true) + "\n" + session.status());
  }

  /** Shows the moves of a game that the player leaves, as a line that plays them again. */
  private void showMoves() {
    List<String> moves = Jump.toChains(session.match().moves());
    if (!moves.isEmpty()) {
      console.println("Your moves were: " + String.join(" ", moves));
    }
  }

  private static List<String> words(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).toList();
  }

  private static Path file(String name) {
    checkArgument(!name.isEmpty(), "name a file after the command");
    return Path.of(name.replace("\"", ""));
  }
}
