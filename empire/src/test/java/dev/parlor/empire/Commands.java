package dev.parlor.empire;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeSet;

/** Commands of every form to try on a view, many of them illegal there. */
final class Commands {
  private Commands() {}

  static List<Command> candidates(EmpireView view) {
    List<Command> commands = new ArrayList<>(
        List.of(Command.end(), Command.resign(), Command.grant(0), Command.grant(2)));
    List<Order> orders = List.of(
        Order.AWAKE,
        Order.SENTRY,
        Order.RANDOM,
        Order.FILL,
        Order.move(Square.of(2, 9)),
        Order.move(Square.of(99, 99)),
        Order.direction(Direction.EAST));
    List<Integer> numbers = new ArrayList<>(List.of(1, 2, 3, 4, 5, 9999));
    view.ownPieces().forEach(piece -> numbers.add(piece.number()));
    for (int piece : new TreeSet<>(numbers)) {
      Arrays.stream(Direction.values()).forEach(way -> commands.add(Command.step(piece, way)));
      orders.forEach(order -> commands.add(Command.order(piece, order)));
      commands.addAll(List.of(Command.stay(piece), Command.wakeCargo(piece)));
    }
    List<Square> squares =
        new ArrayList<>(List.of(Square.of(1, 8), Square.of(2, 10), Square.of(99, 99)));
    view.ownCities().forEach(city -> squares.add(city.square()));
    for (Square square : squares) {
      Arrays.stream(PieceType.values()).forEach(type -> commands.add(Command.build(square, type)));
      orders.forEach(order -> commands.add(Command.order(square, order)));
    }
    return commands;
  }

  static boolean isFatalStep(EmpireView view, Command command) {
    return command.kind() == Command.Kind.STEP
        && view.isFatal(command.piece().orElseThrow(), command.direction().orElseThrow());
  }
}
