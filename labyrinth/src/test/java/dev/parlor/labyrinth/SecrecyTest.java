package dev.parlor.labyrinth;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.parlor.core.IllegalMoveException;
import dev.parlor.core.internal.Dice;
import dev.parlor.labyrinth.Announcement.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

/** Games that differ only in what nobody has met must look the same to every player. */
@PropertyDefaults(edgeCases = EdgeCasesMode.NONE)
class SecrecyTest {
  @Provide
  Arbitrary<Labyrinth> engines() {
    return Mazes.engines();
  }

  @Test
  void twoMazesThatDifferBeyondThePlayersReachLookTheSame() {
    Play one = Play.on("""
        +------+------+------+------+
        | L @1   L *  | W1>2   E    |
        +      +      +      +      +
        | A      L @2 | L $    W2>1 |
        +------+------+      +      +
        | L      L      L      L $  |
        +      +      +      +      +
        | F      R>     R>     D    |
        +------+------+------+------+
        """, 1);
    Play other = Play.on("""
        +------+------+------+------+
        | E      L    | D      L *  |
        +      +------+      +      +
        | L      L      R^     L    |
        +      +      +------+------+
        | W1>1 | L    | F @1   L $  |
        +      +      +      +      +
        | L      L    | A      L @2 |
        +------+------+------+------+
        """, 2);

    // They meet a Forest as land, outer walls as inner ones, and the true treasure as a false one.
    for (String move : List.of("up", "left", "down", "up", "right", "down", "shoot down", "up")) {
      assertLookTheSame(one.state, other.state);
      one.then(move);
      other.then(move);
    }
    assertLookTheSame(one.state, other.state);
  }

  @Property(tries = 30)
  void redrawingWhatNobodyMetChangesNoView(@ForAll("engines") Labyrinth engine, @ForAll long seed) {
    LabyrinthState start = engine.start(seed);
    List<Action> moves = new ArrayList<>();
    Play played = new Play(start);
    Dice dice = new Dice(~seed);
    while (moves.size() < 25) {
      Action step = Action.step(dice.pick(List.of(Direction.values())));
      Play next = new Play(played.state);
      next.play(step);
      // Chance and the verdict at the Exit are secrets that a player does meet.
      if (!Collections.disjoint(
          next.kinds(), List.of(Kind.ROBBED, Kind.FALSE_TREASURE, Kind.TRUE_TREASURE))) {
        break;
      }
      moves.add(step);
      played = next;
    }

    LabyrinthState one = start;
    LabyrinthState other = LabyrinthState.parse(redrawUnmet(start, played.state), ~seed);
    assertNotEquals(one.picture(), other.picture());
    for (Action move : moves) {
      assertLookTheSame(one, other);
      one = engine.play(one, move);
      other = engine.play(other, move);
    }
    assertLookTheSame(one, other);
  }

  /** Makes another treasure the true one, and turns the land that nobody has met into Deltas. */
  private static String redrawUnmet(LabyrinthState start, LabyrinthState end) {
    Set<Square> met = new HashSet<>(Set.of(Mazes.exit(start)));
    for (int seat = 0; seat < end.names().size(); seat++) {
      end.path(seat).forEach(waypoint -> met.add(waypoint.square()));
    }
    List<String> lines = new ArrayList<>(start.picture().lines().toList());
    int width = lines.get(0).indexOf('+', 1);
    for (Square square : Mazes.squaresOf(start, Terrain.LAND)) {
      if (!met.contains(square)) {
        StringBuilder row = new StringBuilder(lines.get(2 * square.row() - 1));
        row.setCharAt((square.column() - 1) * width + 2, 'D');
        lines.set(2 * square.row() - 1, row.toString());
      }
    }
    String redrawn = String.join("\n", lines);
    String allFalse = redrawn.replace("*", "%").replace("true treasure", "% treasure");
    String swapped = redrawn.contains("$")
        ? allFalse.replaceFirst("\\$", "*")
        : allFalse.replaceFirst("false treasure", "true treasure");
    return swapped.replace("% treasure", "false treasure").replace("%", "$");
  }

  private static void assertLookTheSame(LabyrinthState one, LabyrinthState other) {
    Labyrinth rules = Play.RULES;
    for (int seat = 0; seat < one.names().size(); seat++) {
      LabyrinthView view = rules.view(one, seat);
      LabyrinthView twin = rules.view(other, seat);
      assertEquals(view, twin);
      assertEquals(view.hashCode(), twin.hashCode());
      assertEquals(view.toString(), twin.toString());
      assertEquals(rules.legalMoves(view), rules.legalMoves(twin));
      assertEquals(rules.saveView(view), rules.saveView(twin));
    }
    for (Action action : LabyrinthContractTest.ALL_ACTIONS) {
      assertEquals(refusal(one, action), refusal(other, action));
    }
  }

  private static Optional<String> refusal(LabyrinthState state, Action action) {
    try {
      Play.RULES.play(state, action);
      return Optional.empty();
    } catch (IllegalMoveException refusal) {
      return Optional.of(refusal.code() + ": " + refusal.getMessage());
    }
  }
}
