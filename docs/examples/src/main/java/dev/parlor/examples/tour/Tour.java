package dev.parlor.examples.tour;

import java.io.IOException;

/** Shows each game in turn. Pictures are plain ASCII, so that every console can print them. */
public final class Tour {
  private Tour() {}

  public static void main(String[] arguments) throws IOException {
    System.out.println("A tour of Parlor");
    LifeTour.show();
    DotsTour.show();
    SolitaireTour.show();
    LabyrinthTour.show();
    EmpireTour.show();
  }

  static void heading(String title) {
    System.out.println("\n" + title + "\n" + "=".repeat(title.length()) + "\n");
  }
}
