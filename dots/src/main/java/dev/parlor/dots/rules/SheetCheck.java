package dev.parlor.dots.rules;

import static com.google.common.base.Preconditions.checkArgument;
import static dev.parlor.dots.rules.Sheet.NONE;

import dev.parlor.dots.board.Grid;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Judges a sheet that came from outside. It takes back the marked move, if there is one, and asks
 * whether any move could have come before. It does not search for a whole game, so a few sheets
 * pass that none reaches; but whatever is played from a sheet that passes, passes too.
 */
public final class SheetCheck {
  private SheetCheck() {}

  /** Returns a sheet, unless it breaks the rules. */
  public static Sheet validated(Sheet sheet) {
    checkOwners(sheet);
    if (sheet.lastLine() != NONE) {
      checkLastLine(sheet);
    }
    Sheet before = beforeLastLine(sheet);
    checkArgument(
        before.drawn().isEmpty()
            || before.drawn().stream().anyMatch(line -> couldBeLast(before, line)),
        "no drawn line could have left player %s to move%s: whoever closes a box moves again",
        before.mover(),
        sheet.lastLine() == NONE ? "" : " before the last move");
    int earliest = earliestTurn(sheet);
    int latest = earliest + BoxPairs.most(before);
    checkArgument(
        sheet.turn() >= earliest && sheet.turn() <= latest,
        "these lines and boxes make it turn %s to %s, not %s",
        earliest,
        latest,
        sheet.turn());
    return sheet;
  }

  /** Returns the turn that a sheet is at if no line but the marked one closed two boxes at once. */
  public static int earliestTurn(Sheet sheet) {
    boolean closedTwo =
        sheet.lastLine() != NONE && closedBeside(sheet, sheet.lastLine()).count() == 2;
    return 1 + sheet.drawn().cardinality() - sheet.score(0) - sheet.score(1) + (closedTwo ? 1 : 0);
  }

  private static void checkOwners(Sheet sheet) {
    for (int box = 0; box < sheet.grid().boxCount(); box++) {
      checkArgument(
          !(sheet.boxesOf0().get(box) && sheet.boxesOf1().get(box)),
          "box %s has two owners",
          box + 1);
      boolean closed = Sheet.isClosed(sheet.grid(), sheet.drawn(), box);
      checkArgument(
          closed == (sheet.owner(box) != NONE),
          closed ? "box %s is closed but has no owner" : "box %s has an owner but is not closed",
          box + 1);
    }
  }

  private static void checkLastLine(Sheet sheet) {
    int line = sheet.lastLine();
    checkArgument(sheet.drawn().get(line), "the last move, line %s, is not drawn", line + 1);
    checkArgument(
        couldBeLast(sheet, line),
        "the last move, line %s, closed a box, so its owner must have drawn it and kept the turn",
        line + 1);
  }

  /** The last line closed every closed box beside it, for a player who is then still to move. */
  private static boolean couldBeLast(Sheet sheet, int line) {
    int[] owners = closedBeside(sheet, line).map(sheet::owner).distinct().toArray();
    return owners.length == 0
        || (owners.length == 1 && (sheet.isOver() || owners[0] == sheet.mover()));
  }

  /** Returns the sheet with its marked move taken back, or as it is if none is marked. */
  private static Sheet beforeLastLine(Sheet sheet) {
    int line = sheet.lastLine();
    if (line == NONE) {
      return sheet;
    }
    int[] closed = closedBeside(sheet, line).toArray();
    return new Sheet(
        sheet.grid(),
        without(sheet.drawn(), line),
        without(sheet.boxesOf0(), closed),
        without(sheet.boxesOf1(), closed),
        closed.length == 0 ? 1 - sheet.mover() : sheet.owner(closed[0]),
        closed.length == 0 ? sheet.turn() - 1 : sheet.turn(),
        NONE);
  }

  private static IntStream closedBeside(Sheet sheet, int line) {
    Grid grid = sheet.grid();
    return IntStream.of(grid.boxBefore(line), grid.boxAfter(line))
        .filter(box -> Sheet.isClosed(grid, sheet.drawn(), box));
  }

  private static BitSet without(BitSet set, int... indexes) {
    BitSet rest = (BitSet) set.clone();
    IntStream.of(indexes).forEach(rest::clear);
    return rest;
  }
}
