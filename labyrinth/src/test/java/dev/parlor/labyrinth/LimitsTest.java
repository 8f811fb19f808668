package dev.parlor.labyrinth;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.parlor.core.LimitExceededException;
import dev.parlor.testkit.SmallHeap;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class LimitsTest {
  @Test
  void inputPastALimitIsRefusedAndALongGameFitsInASmallHeap() throws Exception {
    assertEquals("1000000 moves", SmallHeap.run(48, InSmallHeap.class));
  }

  @Test
  void aLongGameSavesAndLoads() {
    Labyrinth engine = Labyrinth.of(4, 1);
    LabyrinthState state = pace(50_000);

    assertEquals(state, engine.load(engine.save(state)));
  }

  /** Walks to and fro between two squares. */
  private static LabyrinthState pace(int moves) {
    Play play = Play.on("""
        +---+---+---+---+
        |L@1 L   L   L  |
        +   +   +   +   +
        |L   L   L   L  |
        +   +   +   +   +
        |L   L   L   L  |
        +   +   +   +   +
        |A   F   L*  E  |
        +---+---+---+---+
        """);
    for (int move = 0; move < moves; move++) {
      play.play(Action.step(move % 2 == 0 ? Direction.RIGHT : Direction.LEFT));
    }
    return play.state;
  }

  static final class InSmallHeap {
    public static void main(String[] arguments) {
      Labyrinth engine = Labyrinth.of(4, 1);
      String save = engine.save(engine.start(1));
      String view = engine.saveView(engine.view(engine.start(1), 0));
      List<Executable> tooLarge = List.of(
          () -> Labyrinth.of(Integer.MAX_VALUE, 1),
          () -> Labyrinth.of(4, Integer.MAX_VALUE),
          () -> Labyrinth.of(4, List.of("x".repeat(101))),
          () -> LabyrinthState.parse("+-".repeat(400_000) + "+"),
          () -> LabyrinthState.parse("#\n".repeat(600_000)),
          () -> engine.load(save.replace("[\"+", "[\"+" + "-+".repeat(100_000))),
          () -> engine.load("[".repeat(100_000)),
          () -> engine.loadView(view.replace("\"size\":4", "\"size\":2000000000")));
      tooLarge.forEach(call -> assertThrows(LimitExceededException.class, call));

      System.out.println(pace(1_000_000).path(0).size() - 1 + " moves");
    }

    private InSmallHeap() {}
  }
}
