package dev.parlor.empire;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A move in Empire. Its {@code toString} is its notation, which {@link Empire#parseMove} reads.
 * Pieces go by their {@linkplain Piece#number() numbers}, and cities by their squares. Immutable,
 * and equal to any command with the same notation.
 */
public final class Command {
  /** What a command does. There is one instance of each kind. Later releases may add kinds. */
  public static final class Kind {
    /** A {@link Command#piece() piece} steps in a {@link Command#direction() direction}. */
    public static final Kind STEP = new Kind("step");

    /** A {@link Command#piece() piece} gives up the rest of its steps. */
    public static final Kind STAY = new Kind("stay");

    /** A {@link Command#city() city} chooses its {@link Command#product() product}. */
    public static final Kind BUILD = new Kind("build");

    /** A {@link Command#piece() piece} takes an {@link Command#order() order}. */
    public static final Kind PIECE_ORDER = new Kind("order");

    /** A {@link Command#city() city} takes an {@link Command#order() order} for its fighters. */
    public static final Kind CITY_ORDER = new Kind("city");

    /** Everything aboard a {@link Command#piece() piece} wakes. */
    public static final Kind WAKE_CARGO = new Kind("wake-cargo");

    /** The turn ends. */
    public static final Kind END = new Kind("end");

    /** The turn ends, and the enemy gets {@link Command#freeTurnCount() free turns}. */
    public static final Kind GRANT = new Kind("grant");

    /** The side to move gives up. */
    public static final Kind RESIGN = new Kind("resign");

    private final String word;

    private Kind(String word) {
      this.word = word;
    }

    /** {@return the first word of its notation, such as {@code wake-cargo}} */
    @Override
    public String toString() {
      return word;
    }
  }

  private static final int NO_PIECE = 0;
  private static final Command END = new Command(Kind.END, NO_PIECE, null, null);
  private static final Command RESIGN = new Command(Kind.RESIGN, NO_PIECE, null, null);

  private final Kind kind;
  private final int piece;
  private final @Nullable Square city;
  /** What the notation ends with: a direction, a product, an order or a number of turns. */
  private final @Nullable Object argument;

  private Command(Kind kind, int piece, @Nullable Square city, @Nullable Object argument) {
    this.kind = kind;
    this.piece = piece;
    this.city = city;
    this.argument = argument;
  }

  /**
   * {@return {@code step 17 Q}: a piece steps, boards, lands or attacks}
   *
   * @param piece its number
   * @param direction the way to go
   */
  public static Command step(int piece, Direction direction) {
    return forPiece(Kind.STEP, piece, requireNonNull(direction, "direction"));
  }

  /**
   * {@return {@code stay 17}: a piece gives up the rest of its steps}
   *
   * @param piece its number
   */
  public static Command stay(int piece) {
    return forPiece(Kind.STAY, piece, null);
  }

  /**
   * {@return {@code build 2345 B}: a city chooses its product}
   *
   * @param city its square
   * @param product what to build from now on
   */
  public static Command build(Square city, PieceType product) {
    return forCity(Kind.BUILD, city, requireNonNull(product, "product"));
  }

  /**
   * {@return {@code order 17 sentry}: a piece takes a standing order, and acts on it at once}
   *
   * @param piece its number
   * @param order the order
   */
  public static Command order(int piece, Order order) {
    return forPiece(Kind.PIECE_ORDER, piece, requireNonNull(order, "order"));
  }

  /**
   * {@return {@code city 2345 move 2050}: a city takes an order for its fighters}
   *
   * @param city its square
   * @param order MOVE, DIRECTION or SENTRY, or AWAKE for none
   */
  public static Command order(Square city, Order order) {
    return forCity(Kind.CITY_ORDER, city, requireNonNull(order, "order"));
  }

  /**
   * {@return {@code wake-cargo 17}: everything aboard a transport or carrier wakes}
   *
   * @param ship its number
   */
  public static Command wakeCargo(int ship) {
    return forPiece(Kind.WAKE_CARGO, ship, null);
  }

  /** {@return {@code end}: the turn ends} */
  public static Command end() {
    return END;
  }

  /**
   * {@return {@code grant 100}: the turn ends, and the enemy gets free turns besides its next}
   *
   * @param turns how many; the rules accept 1 to 500
   */
  public static Command grant(int turns) {
    return new Command(Kind.GRANT, NO_PIECE, null, turns);
  }

  /** {@return {@code resign}: the side to move gives up} */
  public static Command resign() {
    return RESIGN;
  }

  private static Command forPiece(Kind kind, int piece, @Nullable Object argument) {
    checkArgument(piece > 0, "pieces are numbered from 1: %s", piece);
    return new Command(kind, piece, null, argument);
  }

  private static Command forCity(Kind kind, Square city, Object argument) {
    return new Command(kind, NO_PIECE, requireNonNull(city, "city"), argument);
  }

  /** {@return what it does} */
  public Kind kind() {
    return kind;
  }

  /** {@return the number of the piece that it is given to, if any} */
  public OptionalInt piece() {
    return piece == NO_PIECE ? OptionalInt.empty() : OptionalInt.of(piece);
  }

  /** {@return the square of the city that it is given to, if any} */
  public Optional<Square> city() {
    return Optional.ofNullable(city);
  }

  /** {@return the way of a step; empty for any other command} */
  public Optional<Direction> direction() {
    return argument instanceof Direction direction ? Optional.of(direction) : Optional.empty();
  }

  /** {@return what a city is told to build; empty for any other command} */
  public Optional<PieceType> product() {
    return argument instanceof PieceType product ? Optional.of(product) : Optional.empty();
  }

  /** {@return the standing order that a piece or city is given; empty for any other command} */
  public Optional<Order> order() {
    return argument instanceof Order order ? Optional.of(order) : Optional.empty();
  }

  /** {@return the free turns of a grant; empty for any other command} */
  public OptionalInt freeTurnCount() {
    return argument instanceof Integer turns ? OptionalInt.of(turns) : OptionalInt.empty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Command that
        && kind == that.kind
        && piece == that.piece
        && Objects.equals(city, that.city)
        && Objects.equals(argument, that.argument);
  }

  @Override
  public int hashCode() {
    return Objects.hash(kind.word, piece, city, argument);
  }

  /** {@return the notation, such as {@code step 17 Q}} */
  @Override
  public String toString() {
    StringJoiner words = new StringJoiner(" ").add(kind.word);
    piece().ifPresent(number -> words.add(Integer.toString(number)));
    city().ifPresent(square -> words.add(square.toString()));
    direction().ifPresent(way -> words.add(String.valueOf(way.key())));
    product().ifPresent(type -> words.add(String.valueOf(type.letter())));
    order().ifPresent(given -> words.add(given.toString()));
    freeTurnCount().ifPresent(turns -> words.add(Integer.toString(turns)));
    return words.toString();
  }
}
