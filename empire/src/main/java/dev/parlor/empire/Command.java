package dev.parlor.empire;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

/**
 * A move in Empire. Its {@code toString} is its notation, which {@link Empire#parseMove} reads.
 * Pieces go by their {@linkplain Piece#number() numbers}, and cities by their squares.
 */
public sealed interface Command {
  /**
   * {@return {@code step 17 Q}: a piece steps, boards, lands or attacks}
   *
   * @param piece its number
   * @param direction the way to go
   */
  static Command step(int piece, Direction direction) {
    return new Step(piece, direction);
  }

  /**
   * {@return {@code stay 17}: a piece gives up the rest of its steps}
   *
   * @param piece its number
   */
  static Command stay(int piece) {
    return new Stay(piece);
  }

  /**
   * {@return {@code build 2345 B}: a city chooses its product}
   *
   * @param city its square
   * @param product what to build from now on
   */
  static Command build(Square city, PieceType product) {
    return new Build(city, product);
  }

  /**
   * {@return {@code order 17 sentry}: a piece takes a standing order, and acts on it at once}
   *
   * @param piece its number
   * @param order the order
   */
  static Command order(int piece, Order order) {
    return new PieceOrder(piece, order);
  }

  /**
   * {@return {@code city 2345 move 2050}: a city takes an order for its fighters}
   *
   * @param city its square
   * @param order MOVE, DIRECTION or SENTRY, or AWAKE for none
   */
  static Command order(Square city, Order order) {
    return new CityOrder(city, order);
  }

  /**
   * {@return {@code wake-cargo 17}: everything aboard a transport or carrier wakes}
   *
   * @param ship its number
   */
  static Command wakeCargo(int ship) {
    return new WakeCargo(ship);
  }

  /** {@return {@code end}: the turn ends} */
  static Command end() {
    return new End();
  }

  /**
   * {@return {@code grant 100}: the turn ends, and the enemy gets free turns besides its next}
   *
   * @param turns how many; the rules accept 1 to 500
   */
  static Command grant(int turns) {
    return new Grant(turns);
  }

  /** {@return {@code resign}: the side to move gives up} */
  static Command resign() {
    return new Resign();
  }

  private static void checkPiece(int number) {
    checkArgument(number > 0, "pieces are numbered from 1: %s", number);
  }

  /**
   * What {@link Command#step} returns.
   *
   * @param piece the piece's number
   * @param direction the way to go
   */
  record Step(int piece, Direction direction) implements Command {
    /**
     * Checks the parts.
     *
     * @param piece at least 1
     * @param direction the way to go
     */
    public Step {
      checkPiece(piece);
      requireNonNull(direction, "direction");
    }

    @Override
    public String toString() {
      return "step " + piece + " " + direction.key();
    }
  }

  /**
   * What {@link Command#stay} returns.
   *
   * @param piece the piece's number
   */
  record Stay(int piece) implements Command {
    /**
     * Checks the number.
     *
     * @param piece at least 1
     */
    public Stay {
      checkPiece(piece);
    }

    @Override
    public String toString() {
      return "stay " + piece;
    }
  }

  /**
   * What {@link Command#build} returns.
   *
   * @param city the city's square
   * @param product what to build
   */
  record Build(Square city, PieceType product) implements Command {
    /**
     * Checks the parts.
     *
     * @param city the city's square
     * @param product what to build
     */
    public Build {
      requireNonNull(city, "city");
      requireNonNull(product, "product");
    }

    @Override
    public String toString() {
      return "build " + city + " " + product.letter();
    }
  }

  /**
   * What {@link Command#order(int, Order)} returns.
   *
   * @param piece the piece's number
   * @param order the order
   */
  record PieceOrder(int piece, Order order) implements Command {
    /**
     * Checks the parts.
     *
     * @param piece at least 1
     * @param order the order
     */
    public PieceOrder {
      checkPiece(piece);
      requireNonNull(order, "order");
    }

    @Override
    public String toString() {
      return "order " + piece + " " + order;
    }
  }

  /**
   * What {@link Command#order(Square, Order)} returns.
   *
   * @param city the city's square
   * @param order the order
   */
  record CityOrder(Square city, Order order) implements Command {
    /**
     * Checks the parts.
     *
     * @param city the city's square
     * @param order the order
     */
    public CityOrder {
      requireNonNull(city, "city");
      requireNonNull(order, "order");
    }

    @Override
    public String toString() {
      return "city " + city + " " + order;
    }
  }

  /**
   * What {@link Command#wakeCargo} returns.
   *
   * @param ship the ship's number
   */
  record WakeCargo(int ship) implements Command {
    /**
     * Checks the number.
     *
     * @param ship at least 1
     */
    public WakeCargo {
      checkPiece(ship);
    }

    @Override
    public String toString() {
      return "wake-cargo " + ship;
    }
  }

  /** What {@link Command#end} returns. */
  record End() implements Command {
    @Override
    public String toString() {
      return "end";
    }
  }

  /**
   * What {@link Command#grant} returns.
   *
   * @param turns the number of free turns
   */
  record Grant(int turns) implements Command {
    @Override
    public String toString() {
      return "grant " + turns;
    }
  }

  /** What {@link Command#resign} returns. */
  record Resign() implements Command {
    @Override
    public String toString() {
      return "resign";
    }
  }
}
