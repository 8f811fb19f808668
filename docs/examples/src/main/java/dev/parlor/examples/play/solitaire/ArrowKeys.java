package dev.parlor.examples.play.solitaire;

import dev.parlor.examples.play.Console;
import dev.parlor.examples.play.Refusals;
import dev.parlor.solitaire.Hole;
import dev.parlor.solitaire.Jump;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Plays with the keys of the original's game. The arrows move a cursor, and Enter picks a peg up
 * and puts it down. As there, the screen always tells whether the game can still be won.
 */
final class ArrowKeys {
  private static final String KEYS =
      "Arrows: move. Enter: pick up, put down. u: undo. h: hint. q: back to the prompt";

  private final Console console;
  private final Session session;
  private Hole cursor;
  private @Nullable Hole picked;
  private String message = "";

  ArrowKeys(Console console, Session session) {
    this.console = console;
    this.session = session;
    this.cursor = session.board().holes().get(session.board().holes().size() / 2);
  }

  void run() {
    while (true) {
      draw();
      char key = Character.toLowerCase(console.readKey());
      if (key == 'q') {
        return;
      }
      message = "";
      try {
        press(key);
      } catch (IllegalArgumentException refusal) {
        message = Refusals.sorry(refusal);
      }
    }
  }

  private void press(char key) {
    switch (key) {
      // The console gives the arrows as the keypad's digits.
      case '8' -> moveCursor(hole -> cursor.row() - hole.row(), Hole::column);
      case '2' -> moveCursor(hole -> hole.row() - cursor.row(), Hole::column);
      case '4' -> moveCursor(hole -> cursor.column() - hole.column(), Hole::row);
      case '6' -> moveCursor(hole -> hole.column() - cursor.column(), Hole::row);
      case '\n', ' ' -> pickUpOrPutDown();
      case 'h' -> message = session.hint();
      case 'u' -> {
        picked = null;
        session.undo(1);
      }
      default -> message = Refusals.sorry("that key does nothing here");
    }
  }

  /**
   * Moves to the nearest hole that lies ahead, and of those to the one most in line. So the cursor
   * crosses gaps, and follows a slanting edge.
   */
  private void moveCursor(ToIntFunction<Hole> distanceAhead, ToIntFunction<Hole> line) {
    cursor = session.board().holes().stream()
        .filter(hole -> distanceAhead.applyAsInt(hole) > 0)
        .min(Comparator.comparingInt(distanceAhead)
            .thenComparingInt(hole -> Math.abs(line.applyAsInt(hole) - line.applyAsInt(cursor))))
        .orElse(cursor);
  }

  private void pickUpOrPutDown() {
    if (session.board().hasPeg(cursor)) {
      picked = cursor.equals(picked) ? null : cursor;
    } else if (picked == null) {
      message = Refusals.sorry("there is no peg in " + cursor + " to pick up");
    } else {
      session.play(List.of(new Jump(picked, cursor)));
      picked = null;
    }
  }

  private void draw() {
    String screen = String.join(
        "\n",
        KEYS + "\n",
        markedBoard(),
        session.status(),
        session.canWin(),
        "The cursor is on " + cursor
            + (picked == null ? "." : ", with the peg from " + picked + "."),
        message);
    console.clear();
    console.println(screen);
  }

  /** Returns the board's picture, with the cursor in brackets and the peg in hand as a star. */
  private String markedBoard() {
    StringBuilder picture = new StringBuilder(session.board().picture(true).replace("\n", " \n"));
    // The picture has a symbol for each hole, in reading order, before any other o or dot.
    int index = -1;
    for (Hole hole : session.board().holes()) {
      index = picture.indexOf(session.board().hasPeg(hole) ? "o" : ".", index + 1);
      if (hole.equals(picked)) {
        picture.setCharAt(index, '*');
      }
      if (hole.equals(cursor)) {
        picture.setCharAt(index - 1, '[');
        picture.setCharAt(index + 1, ']');
      }
    }
    return picture.toString();
  }
}
