package dev.parlor.labyrinth.picture;

import dev.parlor.core.FormatException;
import dev.parlor.labyrinth.Square;

/** Where something stands in the text of a picture. */
record Place(int line, int column) {
  FormatException error(String reason) {
    return FormatException.at(line, column, reason);
  }

  FormatException breaks(Square square, String rule) {
    return breaks("square " + square, rule);
  }

  FormatException breaks(String culprit, String rule) {
    return error(culprit + " breaks the rule that " + rule);
  }
}
