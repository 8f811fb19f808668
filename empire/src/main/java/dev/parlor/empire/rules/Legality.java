package dev.parlor.empire.rules;

import com.google.common.collect.ImmutableList;
import dev.parlor.core.IllegalMoveException;
import dev.parlor.empire.Command;
import dev.parlor.empire.Command.Kind;
import dev.parlor.empire.Direction;
import dev.parlor.empire.Order;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.Square;
import dev.parlor.empire.model.Clock;
import dev.parlor.empire.model.Knowledge;
import dev.parlor.empire.model.Names;
import dev.parlor.empire.model.Side;
import dev.parlor.empire.model.Size;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Town;
import dev.parlor.empire.model.Unit;
import java.util.List;

/** Lists and refuses commands. It sees only what the mover knows, so neither can leak a secret. */
public final class Legality {
  private Legality() {}

  public static List<Command> listedMoves(Knowledge known) {
    if (!known.isToMove()) {
      return List.of();
    }
    Side side = known.side();
    ImmutableList.Builder<Command> moves = ImmutableList.builder();
    for (Unit unit : side.units()) {
      if (unit.stepsLeft() > 0) {
        for (Direction direction : Squares.DIRECTIONS) {
          if (!StepKind.of(side, unit, Squares.step(unit.at(), direction)).isRefused()) {
            moves.add(Command.step(unit.number(), direction));
          }
        }
        moves.add(Command.stay(unit.number()));
      }
    }
    List<Town> idle = Production.idleCities(side);
    for (Town city : idle) {
      for (PieceType product : PieceType.values()) {
        moves.add(Command.build(city.square(), product));
      }
    }
    return (idle.isEmpty() ? moves.add(Command.end()) : moves).build();
  }

  /** Throws {@link IllegalMoveException} unless the mover may give the command. */
  static void check(Knowledge known, Command command) {
    Side side = known.side();
    Kind kind = command.kind();
    if (known.clock().isOver()) {
      throw refusal("game-over", command, "the game is over");
    } else if (kind == Kind.STEP) {
      checkStep(side, command);
    } else if (kind == Kind.STAY) {
      pieceWithSteps(side, command);
    } else if (kind == Kind.BUILD) {
      checkCity(side, command);
    } else if (kind == Kind.PIECE_ORDER) {
      checkPieceOrder(side, command);
    } else if (kind == Kind.CITY_ORDER) {
      checkCityOrder(side, command);
    } else if (kind == Kind.WAKE_CARGO) {
      checkWakeCargo(side, command);
    } else if (kind == Kind.END) {
      checkEnd(side, command);
    } else if (kind == Kind.GRANT) {
      checkGrant(known, command);
    }
  }

  private static void checkStep(Side side, Command step) {
    Unit unit = pieceWithSteps(side, step);
    int to = Squares.step(unit.at(), step.direction().orElseThrow());
    StepKind kind = StepKind.of(side, unit, to);
    if (kind == StepKind.SHIP_FULL) {
      throw refusal("ship-full", step, "the ship at " + Names.ofSquare(to) + " is full");
    }
    if (kind == StepKind.ATTACK_FROM_ABOARD) {
      throw refusal("attack-from-aboard", step, "an army aboard cannot attack a piece at sea");
    }
  }

  private static void checkPieceOrder(Side side, Command given) {
    Order order = given.order().orElseThrow();
    Unit unit = piece(side, given);
    if (!Orders.suitsPiece(order, unit)) {
      throw refusal("wrong-order", given, unit.name() + " cannot take that order");
    }
    if (order.equals(Order.FILL) && side.isInCity(unit)) {
      throw refusal("fill-in-city", given, unit.name() + " loads only as it leaves the city");
    }
    checkTarget(side, order, given);
  }

  private static void checkCityOrder(Side side, Command given) {
    Order order = given.order().orElseThrow();
    checkCity(side, given);
    if (!Orders.suitsCity(order)) {
      throw refusal("wrong-order", given, "a city cannot take that order");
    }
    checkTarget(side, order, given);
  }

  private static void checkTarget(Side side, Order order, Command command) {
    Size size = side.chart().size();
    if (!Orders.isOnMap(order, size)) {
      throw refusal("off-map", command, "the target is off the map of " + size);
    }
  }

  private static void checkWakeCargo(Side side, Command wake) {
    Unit ship = piece(side, wake);
    if (ship.capacity() == 0) {
      throw refusal("no-hold", wake, ship.name() + " is not a transport or carrier");
    }
  }

  private static void checkEnd(Side side, Command command) {
    List<Town> idle = Production.idleCities(side);
    if (!idle.isEmpty()) {
      throw refusal(
          "product-needed", command, "the city at " + idle.get(0).square() + " has no product");
    }
  }

  private static void checkGrant(Knowledge known, Command grant) {
    int turns = grant.freeTurnCount().orElseThrow();
    if (turns < 1 || turns > Clock.MAX_GRANT) {
      throw refusal("grant-out-of-range", grant, "a grant is 1 to " + Clock.MAX_GRANT + " turns");
    }
    if (known.clock().grantedTurns() > 0) {
      throw refusal("grant-in-progress", grant, "this turn was itself granted");
    }
    checkEnd(known.side(), grant);
  }

  private static void checkCity(Side side, Command command) {
    Square square = command.city().orElseThrow();
    if (side.city(Squares.of(square)) == null) {
      throw refusal("no-such-city", command, "you have no city at " + square);
    }
  }

  private static Unit pieceWithSteps(Side side, Command command) {
    Unit unit = piece(side, command);
    if (unit.stepsLeft() == 0) {
      throw refusal("no-steps-left", command, unit.name() + " has no steps left this turn");
    }
    return unit;
  }

  private static Unit piece(Side side, Command command) {
    int number = command.piece().orElseThrow();
    Unit unit = side.find(number);
    if (unit == null) {
      throw refusal("no-such-piece", command, "you have no piece " + number);
    }
    return unit;
  }

  private static IllegalMoveException refusal(String code, Command command, String reason) {
    return new IllegalMoveException(code, command + " is refused: " + reason);
  }
}
