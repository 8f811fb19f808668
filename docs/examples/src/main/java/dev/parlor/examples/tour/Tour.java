package dev.parlor.examples.tour;

import dev.parlor.core.LimitExceededException;
import java.io.IOException;

/** Shows each game in turn. Pictures are plain ASCII, so that every console can print them. */
public final class Tour {
  private Tour() {}

  public static void main(String[] arguments) throws IOException {
    System.out.println("A tour of Parlor");
    try {
      LifeTour.show();
    } catch (IOException | IllegalArgumentException | LimitExceededException refusal) {
      // Only the pattern and the generation count come from the user.
      System.err.println("Cannot run that pattern: " + refusal);
      System.exit(1);
    }
    DotsTour.show();
    SolitaireTour.show();
    LabyrinthTour.show();
    EmpireTour.show();
  }

  static void heading(String title) {
    System.out.println("\n" + title + "\n" + "=".repeat(title.length()) + "\n");
  }
}
