package dev.parlor.examples.play.life;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.base.CharMatcher;
import dev.parlor.core.FormatException;
import dev.parlor.core.LimitExceededException;
import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.Refusals;
import dev.parlor.life.Catalog;
import dev.parlor.life.Cell;
import dev.parlor.life.Editor;
import dev.parlor.life.Population;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads commands and carries them out, until BYE or the end of the input. */
final class Session {
  private static final String WELCOME = """
      Life. To draw a glider, type WALK, Enter, the keys C>VCVC<C<C and Enter.
      RUN 40 then runs it. HELP lists the commands, and BYE leaves.""";
  private static final String WALK_KEYS =
      "Move with < > V B or the arrows. C inserts, space deletes, and Enter ends.";

  private final Console console;
  private final CatalogCommands catalog;
  private final Screen screen;
  private Editor editor;

  /** What a line of numbers alone repeats: INSERT, DELETE, RUN or nothing. */
  private @Nullable Command repeated;

  private boolean hasUnsavedEdits;
  private boolean needsShowing;
  private boolean isOver;

  Session(Console console, Catalog catalog, Population population) {
    this.console = console;
    this.catalog = new CatalogCommands(catalog);
    this.screen = new Screen(console);
    this.editor = Editor.of(population);
  }

  void run() {
    screen.lookAt(population());
    screen.show(population());
    say(WELCOME);
    try {
      while (!isOver) {
        String message = answer(console.readLineOrEscape(prompt()));
        if (needsShowing && (console.isInteractive() || !isEnteringCells())) {
          screen.show(population());
          needsShowing = false;
        }
        say(message);
      }
    } finally {
      say(keepUnsavedEdits());
    }
  }

  private String prompt() {
    return !isEnteringCells() ? ":> " : repeated == Command.INSERT ? "+ " : "- ";
  }

  private boolean isEnteringCells() {
    return repeated == Command.INSERT || repeated == Command.DELETE;
  }

  /** Carries out a line, and returns what there is to say about it. */
  private String answer(String typed) {
    String line = CharMatcher.whitespace().or(CharMatcher.is(Console.ESCAPE)).trimFrom(typed);
    boolean isEscaped = typed.indexOf(Console.ESCAPE) >= 0;
    try {
      return line.isEmpty() && (isEscaped || repeated != Command.RUN) ? "" : execute(line);
    } catch (IllegalArgumentException | LimitExceededException refusal) {
      return Refusals.sorry(refusal);
    } catch (IOException e) {
      return Refusals.sorry("the catalog cannot be used: " + Refusals.reason(e));
    } catch (CancellationException stop) {
      return "Stopped.";
    } finally {
      if (isEscaped || (line.isEmpty() && isEnteringCells())) {
        repeated = null;
      }
    }
  }

  private String execute(String line) throws IOException {
    String afterWord = CharMatcher.forPredicate(Character::isLetter).trimLeadingFrom(line);
    String word = line.substring(0, line.length() - afterWord.length());
    Command command = word.isEmpty() ? repeated : Command.named(word).orElse(null);
    if (command == null) {
      return Refusals.sorry("\"" + line + "\" is no command; HELP lists them");
    }
    String text = afterWord.strip();
    command.checkParameters(text);
    if (command == Command.INSERT || command == Command.DELETE || command == Command.RUN) {
      repeated = command;
    } else if (command != Command.CANCEL || !isEnteringCells()) {
      repeated = null;
    }
    return execute(command, text);
  }

  private String execute(Command command, String text) throws IOException {
    return switch (command) {
      case INSERT, DELETE -> enterCell(command, text);
      case CANCEL ->
        editor.canCancel() ? edit(editor.cancel()) : Refusals.sorry("there is nothing to cancel");
      case ERASE -> edit(command.numbers(text, 2), n -> population().erase(n[0], n[1]));
      case MOVE -> edit(command.numbers(text, 2), n -> population().move(n[0], n[1]));
      case TRANSFER ->
        edit(
            command.numbers(text, 4),
            n -> population().transfer(new Cell(n[0], n[1]), new Cell(n[2], n[3])));
      case AGE -> edit(command.numbers(text, 1), n -> population().withAge(n[0]));
      case RENAME -> edit(Editor.of(population().withName(text)));
      case SCRATCH -> edit(Editor.of(population().scratch()));
      case ADD -> edit(Editor.of(population().union(catalog.load(text))));
      case WALK -> walk();
      case RUN -> runFor(text.isEmpty() ? 1 : command.numbers(text, 1)[0]);
      case GO -> animate(animation -> "Fate: " + animation.go() + ".");
      case NEW -> open(population().scratch().withAge(0).withName(text).withComments(List.of()));
      case OLD -> open(catalog.load(text));
      case SAVE -> save(text.isEmpty() ? population() : population().withName(text));
      case KILL -> catalog.remove(text);
      case CATALOG -> catalog.list();
      case CHARACTERS -> chooseCharacters();
      case HELP -> Command.help();
      case BYE -> {
        isOver = true;
        yield "";
      }
    };
  }

  private Population population() {
    return editor.population();
  }

  private String edit(long[] numbers, Function<long[], Population> change) {
    return edit(Editor.of(change.apply(numbers)));
  }

  private String edit(Editor edited) {
    hasUnsavedEdits |= !edited.population().equals(population());
    needsShowing = true;
    editor = edited;
    return "";
  }

  private String enterCell(Command command, String text) {
    if (!text.isEmpty()) {
      long[] xy = command.numbers(text, 2);
      edit(command == Command.INSERT ? editor.insert(xy[0], xy[1]) : editor.delete(xy[0], xy[1]));
    }
    return "";
  }

  private String walk() {
    edit(editor.withCursor(screen.middle()));
    String refusal = "";
    while (true) {
      if (console.isInteractive()) {
        screen.show(population(), editor.cursor());
        say(WALK_KEYS + "\nAt " + editor.cursor() + ". " + refusal);
        refusal = "";
      }
      char key = console.readKey();
      if (key == '\n' || key == Console.ESCAPE) {
        return refusal;
      }
      // The console gives the arrows as digits of the keypad.
      int arrow = "4628".indexOf(key);
      try {
        edit(editor.walk(String.valueOf(arrow < 0 ? key : "<>VB".charAt(arrow))));
      } catch (FormatException noWalkKey) {
        refusal = Refusals.sorry("WALK has no key \"" + key + "\"");
      } catch (IllegalArgumentException | LimitExceededException outside) {
        refusal = Refusals.sorry(outside);
      }
    }
  }

  private String runFor(long generations) {
    checkArgument(generations >= 0, "Life cannot run backward");
    return animate(animation -> {
      animation.run(generations);
      return "";
    });
  }

  private String animate(Function<Animation, String> command) {
    Animation animation = new Animation(console, screen, population());
    try {
      return command.apply(animation);
    } finally {
      editor = Editor.of(animation.population());
      needsShowing = true;
    }
  }

  private String chooseCharacters() {
    String pair = console.readLine("The characters for a live cell and a dead one, such as *- : ");
    checkArgument(pair.length() == 1 || pair.length() == 2, "that takes two characters");
    // A final space is easily lost from a file of commands.
    screen.setCharacters(pair.charAt(0), (pair + " ").charAt(1));
    needsShowing = true;
    return "";
  }

  private String open(Population population) {
    String message = keepUnsavedEdits();
    editor = Editor.of(population);
    hasUnsavedEdits = false;
    needsShowing = true;
    screen.lookAt(population);
    return message;
  }

  private String save(Population population) throws IOException {
    String message = catalog.save(population);
    if (!population.equals(population())) {
      edit(Editor.of(population));
    }
    hasUnsavedEdits = false;
    return message;
  }

  private String keepUnsavedEdits() {
    return hasUnsavedEdits && !population().isEmpty() ? catalog.keepUnsaved(population()) : "";
  }

  private void say(String message) {
    if (!message.isEmpty()) {
      console.println(message);
    }
  }
}
