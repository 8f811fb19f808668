package dev.parlor.labyrinth;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.Bot;
import dev.parlor.core.RandomBot;
import dev.parlor.core.internal.Dice;
import dev.parlor.labyrinth.Announcement.Kind;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** Laws that hold at every size and under every option. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class LabyrinthPropertiesTest {
  @Provide
  Arbitrary<Labyrinth> engines() {
    return Mazes.engines();
  }

  @Property(tries = 100)
  void generationKeepsItsGuarantees(@ForAll("engines") Labyrinth engine, @ForAll long seed) {
    LabyrinthState state = engine.start(seed);
    int size = state.size();

    assertEquals(1, Mazes.squaresOf(state, Terrain.ARSENAL).size());
    assertEquals(1, Mazes.squaresOf(state, Terrain.FOREST).size());
    assertEquals(
        engine.view(state, 0).hasSideExit()
            ? state.terrainAt(Mazes.exit(state)) == Terrain.ARSENAL ? Terrain.ARSENAL : Terrain.LAND
            : Terrain.EXIT,
        state.terrainAt(Mazes.exit(state)));
    assertTrue(Mazes.squaresOf(state, Terrain.LAND).size() >= 2);
    assertTrue(Mazes.goodSquares(state).containsAll(Mazes.squares(state)));
    assertFalse(Mazes.isAnyRiverDammed(state));
    assertTrue(Collections.frequency(Mazes.wormholeCycleLengths(state), 1) <= 1);

    List<Square> rivers = Mazes.squaresOf(state, Terrain.RIVER);
    assertTrue(rivers.size() <= size / 2 + size - 1);
    assertEquals(rivers.size(), rivers.stream().map(state::leadsTo).distinct().count());

    long spareTreasures = Mazes.treasureCount(state) - state.names().size();
    assertTrue(spareTreasures >= 1 && spareTreasures <= size);
    for (int seat = 0; seat < state.names().size(); seat++) {
      Terrain start = state.terrainAt(state.square(seat).orElseThrow());
      assertFalse(Set.of(Terrain.ARSENAL, Terrain.EXIT, Terrain.FIELD).contains(start));
    }
  }

  @Property(tries = 60)
  void playLosesNoTreasureDamsNoRiverAndNeverSealsTheExit(
      @ForAll("engines") Labyrinth engine, @ForAll long seed) {
    Play play = armedStart(engine, seed);
    Bot<LabyrinthView, Action> bot = RandomBot.of(engine, ~seed);
    for (int move = 0; move < 300 && !play.isOver(); move++) {
      long treasures = Mazes.treasureCount(play.state);
      play.play(move % 97 == 96 ? Action.resign() : bot.choose(play.view(play.mover())));
      LabyrinthState state = play.state;

      assertEquals(
          treasures - Collections.frequency(play.kinds(), Kind.FALSE_TREASURE),
          Mazes.treasureCount(state));
      assertTrue(state.treasures().contains(state.trueTreasure())
          || IntStream.range(0, state.names().size())
              .anyMatch(seat ->
                  state.isCarrying(seat) && play.square(seat).equals(state.trueTreasure())));
      if (play.answer() == Kind.WALL_BUILT) {
        assertFalse(Mazes.isAnyRiverDammed(state));
        assertFalse(Mazes.isExitSealed(state));
      }
    }
    assertEquals(play.state, engine.load(engine.save(play.state)));
    assertEquals(
        play.state.picture(), LabyrinthState.parse(play.state.picture()).picture());
  }

  @Property(tries = 60)
  void aStepEndsWhereThePlainRulesSay(@ForAll("engines") Labyrinth engine, @ForAll long seed) {
    Play play = new Play(engine.start(seed));
    Dice dice = new Dice(~seed);
    for (int move = 0; move < 300 && !play.isOver(); move++) {
      int mover = play.mover();
      Direction direction = dice.pick(List.of(Direction.values()));
      Square expected = Mazes.landing(play.state, play.square(mover), direction);
      play.play(Action.step(direction));

      assertEquals(expected, play.square(mover));
    }
  }

  /** Random players seldom find the Arsenal of a large maze, so these start with full supplies. */
  private static Play armedStart(Labyrinth engine, long seed) {
    String armed = engine
        .start(seed)
        .picture()
        .replace("supplies 0", "supplies 6")
        .replaceAll("(bullets|bombs|concrete) 0", "$1 3");
    return Play.on(armed, seed);
  }
}
