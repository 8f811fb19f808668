package dev.parlor.labyrinth.picture;

import dev.parlor.labyrinth.Square;
import dev.parlor.labyrinth.rules.Player;
import dev.parlor.labyrinth.rules.Position;
import dev.parlor.labyrinth.rules.Setup;
import dev.parlor.labyrinth.rules.Stock;
import dev.parlor.labyrinth.rules.Treasure;
import dev.parlor.labyrinth.rules.Turn;
import java.util.ArrayList;
import java.util.List;

/** Writes what a map cannot show: a line for each player, and one for the game. */
final class LegendWriter {
  private LegendWriter() {}

  static String write(Position position) {
    StringBuilder legend = new StringBuilder();
    for (int seat = 0; seat < position.players().size(); seat++) {
      legend.append(String.join(", ", player(position, seat))).append('\n');
    }
    return legend + String.join(", ", game(position.setup(), position.turn())) + "\n";
  }

  private static List<String> player(Position position, int seat) {
    Player player = position.player(seat);
    String name = position.setup().names().get(seat).replace("\\", "\\\\").replace("\"", "\\\"");
    List<String> clauses = new ArrayList<>(List.of(Symbols.mark(seat) + " \"" + name + "\""));
    if (!player.isOnBoard()) {
      clauses.add(
          player.hasResigned()
              ? Clause.RESIGNED.toString()
              : Clause.DEAD.with(player.turnsToMiss()));
      return clauses;
    }
    clauses.addAll(supplies(player.supplies()));
    if (player.isCarrying()) {
      boolean isTrue = player.load() == Treasure.TRUE;
      clauses.add((isTrue ? Clause.TRUE_TREASURE : Clause.FALSE_TREASURE).toString());
    }
    if (!position.maze().grid().isInside(player.cell())) {
      Square square = position.maze().grid().square(player.cell());
      clauses.add(Clause.FIELD.with(square.row() + " " + square.column()));
    }
    return clauses;
  }

  private static List<String> supplies(Stock supplies) {
    if (!supplies.isSeparate()) {
      return List.of(Clause.SUPPLIES.with(supplies.bulletCount()));
    }
    return List.of(
        Clause.BULLETS.with(supplies.bulletCount()),
        Clause.BOMBS.with(supplies.bombCount()),
        Clause.CONCRETE.with(supplies.concreteCount()));
  }

  private static List<String> game(Setup setup, Turn turn) {
    List<String> clauses = new ArrayList<>();
    if (setup.separateSupplies()) {
      clauses.add(Clause.SEPARATE_SUPPLIES.toString());
    }
    if (setup.hasRoundLimit()) {
      clauses.add(Clause.ROUND_LIMIT.with(setup.roundLimit()));
    }
    clauses.add(Clause.ROUND.with(turn.round()));
    if (turn.isWon()) {
      clauses.add(Clause.WON_BY.with(Symbols.mark(turn.player())));
    } else if (turn.isOver()) {
      clauses.add(Clause.DRAWN.toString());
    } else {
      clauses.add(Clause.TO_MOVE.with(Symbols.mark(turn.player())));
      clauses.add(Clause.MOVES_LEFT.with(turn.movesLeft()));
    }
    return clauses;
  }
}
