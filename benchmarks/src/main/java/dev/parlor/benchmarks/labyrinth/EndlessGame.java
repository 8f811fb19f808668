package dev.parlor.benchmarks.labyrinth;

import dev.parlor.core.Bot;
import dev.parlor.core.RandomBot;
import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Labyrinth;
import dev.parlor.labyrinth.LabyrinthState;
import dev.parlor.labyrinth.LabyrinthView;

/** Four random players at size 8. A winning move is taken back, so the game grows without end. */
final class EndlessGame {
  private final Labyrinth game = Labyrinth.of(8, 4);
  private final Bot<LabyrinthView, Action> player = RandomBot.of(game, 1);
  private LabyrinthState state = game.start(0);

  /** Each move takes the mover's view, lists its legal moves, and plays one. */
  LabyrinthState play(int moves) {
    for (int move = 0; move < moves; move++) {
      LabyrinthView view = game.view(state, state.toMove().orElseThrow());
      LabyrinthState next = game.play(state, player.choose(view));
      state = next.toMove().isPresent() ? next : state;
    }
    return state;
  }
}
