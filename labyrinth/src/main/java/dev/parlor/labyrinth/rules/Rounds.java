package dev.parlor.labyrinth.rules;

import java.util.Arrays;

/** Hands the turn on, past the dead and those who have resigned. */
final class Rounds {
  private Rounds() {}

  static void afterMove(Table table, boolean endsTurn) {
    Turn turn = table.turn;
    if (turn.movesLeft() > 1 && !endsTurn) {
      table.turn = new Turn(turn.round(), turn.player(), turn.movesLeft() - 1);
    } else if (table.players[turn.player()].hasResigned()
        && Arrays.stream(table.players).allMatch(Player::hasResigned)) {
      draw(table, turn.round());
    } else {
      beginNextTurn(table);
    }
  }

  static void announceTurn(Table table) {
    int seat = table.turn.player();
    Player player = table.players[seat];
    table.announce(Event.turnBegan(
        seat, table.announcedTerrain(seat), player.supplies(), player.isCarrying()));
  }

  private static void beginNextTurn(Table table) {
    int round = table.turn.round();
    int seat = table.turn.player();
    do {
      seat = (seat + 1) % table.players.length;
      if (seat == 0) {
        if (round == table.setup.roundLimit()) {
          draw(table, round);
          return;
        }
        round++;
      }
    } while (!offerTurn(table, seat));
    table.turn = new Turn(round, seat, Turn.MOVES);
    announceTurn(table);
  }

  /** Returns whether a player takes the turn that has come round to them. */
  private static boolean offerTurn(Table table, int seat) {
    Player player = table.players[seat];
    if (player.hasResigned()) {
      return false;
    }
    if (player.turnsToMiss() > 0) {
      table.players[seat] = player.removed(player.turnsToMiss() - 1);
      table.announce(Event.of(Answer.TURN_MISSED, seat));
      return false;
    }
    if (!player.isOnBoard()) {
      table.place(seat);
      table.pickUp(seat);
      table.announce(Event.of(Answer.RETURNED, seat));
    }
    return true;
  }

  private static void draw(Table table, int round) {
    table.announce(Event.of(Answer.DRAWN, table.turn.player()));
    table.turn = Turn.drawn(round);
  }
}
