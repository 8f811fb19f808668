package dev.parlor.examples.play;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.Queue;

/** A terminal at which a person types some lines and presses some keys, and then Ctrl-C. */
public class ScriptedTerminal implements Console {
  private final StringBuilder screen = new StringBuilder();
  private final Queue<String> lines;
  private final PrimitiveIterator.OfInt keys;

  public ScriptedTerminal(String keys, String... lines) {
    this.keys = keys.chars().iterator();
    this.lines = new ArrayDeque<>(List.of(lines));
  }

  public String screen() {
    return screen.toString();
  }

  @Override
  public boolean isInteractive() {
    return true;
  }

  @Override
  public void print(String text) {
    screen.append(text);
  }

  @Override
  public String readLine(String prompt) {
    if (lines.isEmpty()) {
      throw new AssertionError("expected no question, but got " + prompt);
    }
    return lines.remove();
  }

  @Override
  public char readKey() {
    if (!keys.hasNext()) {
      throw new EndOfInput();
    }
    return (char) keys.nextInt();
  }

  @Override
  public OptionalInt pollKey(Duration wait) {
    return keys.hasNext() ? OptionalInt.of(readKey()) : OptionalInt.empty();
  }
}
