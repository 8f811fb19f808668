package dev.parlor.examples.play.empire;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import dev.parlor.empire.City;
import dev.parlor.empire.EmpireView;
import dev.parlor.empire.Piece;
import dev.parlor.empire.Square;
import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.Refusals;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Shows a part of the map, the latest messages and a question. A terminal is redrawn for each
 * question. A pipe gets the map only when another part of it comes into view, or on request.
 */
final class Screen {
  private final Console console;
  private final Session session;
  private final List<String> messages = new ArrayList<>();
  private MapWindow window;
  private boolean isMapDue = true;
  private Square focus;

  Screen(Console console, Session session) {
    this.console = console;
    this.session = session;
    EmpireView view = session.view();
    this.focus = Stream.concat(
            view.ownCities().stream().map(City::square),
            view.ownPieces().stream().map(Piece::square))
        .findFirst()
        .orElse(Square.of(0, 0));
    this.window = MapWindow.sector(view, 0).showing(focus, view);
  }

  /** Adds a message for the next question, after any reports that came before it. */
  void say(String message) {
    messages.addAll(session.takeNews());
    messages.add(Console.printable(message));
  }

  void refuse(String reason) {
    say(Refusals.sorry(reason));
  }

  boolean hasMessages() {
    messages.addAll(session.takeNews());
    return !messages.isEmpty();
  }

  /** Highlights a square, and brings it into view. */
  void follow(Square square) {
    MapWindow moved = window.showing(square, session.view());
    isMapDue |= !moved.equals(window);
    window = moved;
    focus = square;
  }

  void showSector(int sector) {
    window = MapWindow.sector(session.view(), sector);
    isMapDue = true;
  }

  /** Returns the highlighted square if it is in view, and otherwise the middle of what is. */
  Square focus() {
    return window.showing(focus, session.view()).equals(window) ? focus : window.center();
  }

  Square center() {
    return window.center();
  }

  /** Returns the key that answers a question, in upper case. Enter is no answer. */
  char askKey(String question) {
    draw();
    console.print(question + " ");
    char key = console.readKey();
    while (key == '\n') {
      key = console.readKey();
    }
    console.println(console.isInteractive() ? "" : String.valueOf(key));
    return Ascii.toUpperCase(key);
  }

  boolean confirm(String warning) {
    say(warning);
    return askKey("Do it anyway (Y or N)?") == 'Y';
  }

  String askLine(String question) {
    draw();
    return console.readLine(question + " ").strip();
  }

  /** Shows the map and the messages. It waits for a key after each screenful of those. */
  void draw() {
    messages.addAll(session.takeNews());
    List<String> map = window.lines(session.view(), console.isInteractive(), focus);
    if (console.isInteractive()) {
      page(map, packedMessages());
    } else {
      print(isMapDue ? map : List.of());
      print(messages);
    }
    messages.clear();
    isMapDue = false;
  }

  /** Puts as many messages on each line as fit, since the map leaves little room. */
  private List<String> packedMessages() {
    List<String> lines = new ArrayList<>();
    for (String message : messages) {
      int last = lines.size() - 1;
      if (last >= 0 && lines.get(last).length() + 1 + message.length() < console.columns()) {
        lines.set(last, lines.get(last) + " " + message);
      } else {
        lines.add(message);
      }
    }
    return lines;
  }

  /** Shows the whole map, in strips if the terminal is too narrow for it. */
  void showWholeMap() {
    EmpireView view = session.view();
    int width = console.isInteractive()
        ? Math.max(1, (console.columns() - MapWindow.MARGIN) / 10) * 10
        : view.columnCount();
    for (int left = 0; left < view.columnCount(); left += width) {
      List<String> strip = new MapWindow(
              0, left, view.rowCount(), Math.min(width, view.columnCount() - left))
          .lines(view, console.isInteractive(), focus);
      showText(strip.subList(0, 1), strip.subList(1, strip.size()));
    }
  }

  void showHelp(String text) {
    showText(List.of(), text.lines().toList());
  }

  /** Shows text in place of the map, until the player has read it. */
  private void showText(List<String> heading, List<String> lines) {
    if (console.isInteractive()) {
      page(heading, lines);
      waitForKey();
    } else {
      print(heading);
      print(lines);
    }
  }

  /** Shows lines under a heading, a screenful at a time, and leaves the last row for a question. */
  private void page(List<String> heading, List<String> lines) {
    List<List<String>> pages = lines.isEmpty()
        ? List.of(lines)
        : Lists.partition(lines, Math.max(2, console.rows() - heading.size() - 1));
    for (int index = 0; index < pages.size(); index++) {
      if (index > 0) {
        waitForKey();
      }
      console.clear();
      print(heading);
      print(pages.get(index));
    }
  }

  private void waitForKey() {
    console.print("Press any key to go on.");
    console.readKey();
  }

  private void print(List<String> lines) {
    if (!lines.isEmpty()) {
      // The rows of the map have escape sequences for their colors.
      console.print(String.join("\n", lines) + "\n");
    }
  }
}
