package dev.parlor.labyrinth.rules;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static dev.parlor.labyrinth.maze.Grid.DIRECTIONS;

import com.google.common.collect.ImmutableList;
import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Supplies;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What supplies allow, and what they are spent on. */
public final class Stock {
  private static final Supplies NO_SHARED = Supplies.of(0);
  private static final Supplies FULL_SHARED = Supplies.of(6);
  private static final Supplies NO_SEPARATE = Supplies.of(0, 0, 0);
  private static final Supplies FULL_SEPARATE = Supplies.of(3, 3, 3);

  private static final int BULLETS = 0b001;
  private static final int BOMBS = 0b010;
  private static final int CONCRETE = 0b100;

  /** The listed moves for each set of kinds in stock. */
  private static final ImmutableList<List<Action>> MOVES = IntStream.rangeClosed(
          0, BULLETS | BOMBS | CONCRETE)
      .mapToObj(Stock::listMoves)
      .collect(toImmutableList());

  private Stock() {}

  public static Supplies empty(boolean separate) {
    return separate ? NO_SEPARATE : NO_SHARED;
  }

  public static Supplies full(boolean separate) {
    return separate ? FULL_SEPARATE : FULL_SHARED;
  }

  public static List<Action> legalMoves(Supplies supplies) {
    return MOVES.get(kindsIn(supplies));
  }

  static boolean allows(Supplies supplies, Action action) {
    return allows(kindsIn(supplies), action);
  }

  /** Returns what is left after a shot, a build or a break that the supplies allow. */
  static Supplies spend(Supplies supplies, Action action) {
    if (!supplies.isSeparate()) {
      return Supplies.of(supplies.bulletCount() - 1);
    }
    int spent = needs(action);
    return Supplies.of(
        supplies.bulletCount() - (spent == BULLETS ? 1 : 0),
        supplies.bombCount() - (spent == BOMBS ? 1 : 0),
        supplies.concreteCount() - (spent == CONCRETE ? 1 : 0));
  }

  private static boolean allows(int kinds, Action action) {
    return (needs(action) & ~kinds) == 0;
  }

  private static int needs(Action action) {
    return switch (action.kind()) {
      case SHOOT -> BULLETS;
      case BREAK -> BOMBS;
      case BUILD -> CONCRETE;
      case STEP, PASS, RESIGN -> 0;
    };
  }

  private static int kindsIn(Supplies supplies) {
    return (supplies.bulletCount() > 0 ? BULLETS : 0)
        | (supplies.bombCount() > 0 ? BOMBS : 0)
        | (supplies.concreteCount() > 0 ? CONCRETE : 0);
  }

  private static List<Action> listMoves(int kinds) {
    return Stream.of(
            DIRECTIONS.stream().map(Action::step),
            DIRECTIONS.stream().map(Action::shoot),
            DIRECTIONS.stream().map(Action::buildWall),
            DIRECTIONS.stream().map(Action::breakWall))
        .flatMap(actions -> actions)
        .filter(action -> allows(kinds, action))
        .collect(toImmutableList());
  }
}
