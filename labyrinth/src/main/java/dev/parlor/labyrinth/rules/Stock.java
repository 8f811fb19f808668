package dev.parlor.labyrinth.rules;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static dev.parlor.labyrinth.maze.Grid.DIRECTIONS;

import com.google.common.collect.ImmutableList;
import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Supplies;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A player's supplies: what they allow, and what is left after spending one. */
public record Stock(boolean isSeparate, int bulletCount, int bombCount, int concreteCount)
    implements Supplies {
  public static final int MAX_SHARED = 6;
  public static final int MAX_OF_EACH = 3;

  private static final Stock NO_SHARED = of(0);
  private static final Stock FULL_SHARED = of(MAX_SHARED);
  private static final Stock NO_SEPARATE = of(0, 0, 0);
  private static final Stock FULL_SEPARATE = of(MAX_OF_EACH, MAX_OF_EACH, MAX_OF_EACH);

  private static final int BULLETS = 0b001;
  private static final int BOMBS = 0b010;
  private static final int CONCRETE = 0b100;

  /** The listed moves for each set of kinds in stock. */
  private static final ImmutableList<List<Action>> MOVES = IntStream.rangeClosed(
          0, BULLETS | BOMBS | CONCRETE)
      .mapToObj(Stock::listMoves)
      .collect(toImmutableList());

  /** Returns one stock for all uses. */
  public static Stock of(int count) {
    return new Stock(false, count, count, count);
  }

  /** Returns separate supplies. */
  public static Stock of(int bullets, int bombs, int concrete) {
    return new Stock(true, bullets, bombs, concrete);
  }

  public static Stock empty(boolean separate) {
    return separate ? NO_SEPARATE : NO_SHARED;
  }

  public static Stock full(boolean separate) {
    return separate ? FULL_SEPARATE : FULL_SHARED;
  }

  public List<Action> legalMoves() {
    return MOVES.get(kinds());
  }

  boolean allows(Action action) {
    return suffice(kinds(), action);
  }

  /** Returns what is left after a shot, a build or a break that the supplies allow. */
  Stock spend(Action action) {
    if (!isSeparate) {
      return of(bulletCount - 1);
    }
    int spent = needs(action);
    return of(
        bulletCount - (spent == BULLETS ? 1 : 0),
        bombCount - (spent == BOMBS ? 1 : 0),
        concreteCount - (spent == CONCRETE ? 1 : 0));
  }

  @Override
  public String toString() {
    if (!isSeparate) {
      return counted(bulletCount, "supply", "supplies");
    }
    return counted(bulletCount, "bullet", "bullets") + ", " + counted(bombCount, "bomb", "bombs")
        + ", " + counted(concreteCount, "sack", "sacks") + " of concrete";
  }

  private static String counted(int count, String one, String many) {
    return count + " " + (count == 1 ? one : many);
  }

  private static boolean suffice(int kinds, Action action) {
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

  private int kinds() {
    return (bulletCount > 0 ? BULLETS : 0)
        | (bombCount > 0 ? BOMBS : 0)
        | (concreteCount > 0 ? CONCRETE : 0);
  }

  private static List<Action> listMoves(int kinds) {
    return Stream.of(
            DIRECTIONS.stream().map(Action::step),
            DIRECTIONS.stream().map(Action::shoot),
            DIRECTIONS.stream().map(Action::buildWall),
            DIRECTIONS.stream().map(Action::breakWall))
        .flatMap(actions -> actions)
        .filter(action -> suffice(kinds, action))
        .collect(toImmutableList());
  }
}
