package dev.parlor.solitaire.bot;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.Bot;
import dev.parlor.core.internal.Dice;
import dev.parlor.solitaire.Jump;
import dev.parlor.solitaire.PegBoard;
import dev.parlor.solitaire.rules.Board;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Plans a whole game, and follows the plan for as long as the boards it is shown are on it. */
public final class PlanningBot implements Bot<PegBoard, Jump> {
  private final Planner planner;
  private final Dice dice;
  private final Map<Board, Jump> plan = new HashMap<>();

  public PlanningBot(Planner planner, long seed) {
    this.planner = planner;
    this.dice = new Dice(seed);
  }

  @Override
  public Jump choose(PegBoard view) {
    Board board = Board.from(view);
    List<Jump> legal = board.legalJumps();
    checkArgument(!legal.isEmpty(), "the board has no legal jump to choose");
    if (!plan.containsKey(board)) {
      replan(board);
    }
    Jump planned = plan.get(board);
    // A search that is stopped at once has no jump to offer.
    return planned != null ? planned : dice.pick(legal);
  }

  private void replan(Board board) {
    plan.clear();
    Board expected = board;
    for (Jump jump : planner.plan(board, dice.nextLong()).jumps()) {
      plan.put(expected, jump);
      expected = expected.play(jump);
    }
  }
}
