package dev.parlor.benchmarks.empire;

import dev.parlor.empire.Command;
import dev.parlor.empire.Direction;
import dev.parlor.empire.Empire;
import dev.parlor.empire.EmpireState;

/** 500 armies, spread over a standard map of land, that march east and west by turns. */
final class Parade {
  static final int ARMIES = 500;

  private static final Empire EMPIRE = Empire.standard();

  private EmpireState state = EmpireState.parse(scenario());

  private static String scenario() {
    String plain = "+".repeat(100) + "\n";
    String rank = plain + "+A++".repeat(25) + "\n";
    String capitals = "+O+X" + "+".repeat(96) + "\n";
    return (rank + plain).repeat(ARMIES / 25 - 2) + rank.repeat(2) + capitals + plain
        + "city 5801 builds B\ncity 5803 builds B";
  }

  /** Plays one round, taking a view after each step, and returns the steps that those show left. */
  int march() {
    Direction way = state.round() % 2 == 1 ? Direction.EAST : Direction.WEST;
    int stepsLeft = 0;
    for (int army = 1; army <= ARMIES; army++) {
      state = EMPIRE.play(state, Command.step(army, way));
      stepsLeft += EMPIRE.view(state, 0).piece(army).orElseThrow().stepsLeft();
    }
    state = EMPIRE.play(EMPIRE.play(state, Command.end()), Command.end());
    return stepsLeft;
  }
}
