package dev.parlor.empire;

import static dev.parlor.empire.Board.reported;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.parlor.core.Bot;
import dev.parlor.core.Match;
import dev.parlor.core.RandomBot;
import dev.parlor.core.internal.Dice;
import java.util.List;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class EmpireBotTest {
  /** Lets a bot play seat 0 against a side that never moves, until a goal that it must reach. */
  private static Board playUntil(Predicate<Board> goal, int rounds, Board start) {
    Bot<EmpireView, Command> bot = EmpireBot.create(1);
    int lastRound = start.state().round() + rounds;
    Board board = start;
    while (!goal.test(board)) {
      assertTrue(!board.isOver() && board.state().round() <= lastRound, board.state()::picture);
      board = board.mover() == 0 ? board.play(bot.choose(board.view())) : board.endTurn();
    }
    return board;
  }

  private static Predicate<Board> owns(String city) {
    return board -> board.view().cityAt(Square.parse(city)).isPresent();
  }

  private static Predicate<Board> inRound(int round) {
    return board -> board.state().round() == round;
  }

  private static boolean hasFought(Board board) {
    return board.view().reportsSince(0).stream()
        .anyMatch(report -> report.kind().isFight());
  }

  @Test
  void itExplores() {
    Board start = Board.of("""
        ....................
        .A++++++++++++....X.
        .+++++++++++++......
        .+++++++++++++......
        .+++++++++++++......
        ....................
        """);

    playUntil(
        board -> board.view().picture().chars().filter(c -> c == '+').count() >= 48, 30, start);
  }

  @Test
  void itTakesItsHomeLandmass() {
    Board start = Board.of("""
        ........................
        .O++++++++++*.........X.
        .++++++++++++...........
        ....+++*+++.............
        ....+++++++.............
        .*+++++++...............
        ........................
        """);

    playUntil(board -> board.view().ownCities().size() == 4, 100, start);
  }

  @Test
  void itBuildsAndLoadsATransportAndInvadesOverseas() {
    Board start = Board.of("""
        ......................
        .+++.........++++.....
        .++O.........++*+...X.
        .+++.........++++.....
        ......................
        """);

    Board loaded = playUntil(
        board ->
            board.view().ownPieces().stream().anyMatch(piece -> piece.cargo().size() > 1),
        80,
        start);
    playUntil(owns("0215"), 60, loaded);
  }

  @Test
  void itsFightersScoutAndGetHomeBeforeTheirFuelEnds() {
    String sea = ".".repeat(40) + "\n";
    Board start = Board.of(
        sea.repeat(12) + ".".repeat(12) + "O" + ".".repeat(25) + "X.\n" + sea.repeat(12),
        "add 1212 F");

    Board board = playUntil(inRound(30), 30, start);

    assertTrue(board.has(1));
    assertEquals(List.of(), board.losses());
    assertTrue(board.view().picture().chars().filter(c -> c == '.').count() > 250);
  }

  @Test
  void aFighterLowOnFuelLandsOnACarrier() {
    Board start = Board.of("""
        ..................
        .O........C..F..X.
        ..................
        piece 0113 fuel 3
        reveal 0
        """);

    playUntil(board -> board.piece(2).aboard().isPresent(), 0, start);
  }

  @Test
  void itHuntsTransportsAndLeavesBattleshipsAlone() {
    Board start = Board.of("""
        ..................
        .O..S8............
        ..................
        ............5...X.
        ..................
        reveal 0
        """);

    Board board = playUntil(EmpireBotTest::hasFought, 4, start);

    assertTrue(board.view().reportsSince(0).stream()
        .filter(report -> report.survivorHits().isPresent())
        .allMatch(report -> report.otherType().orElseThrow() == PieceType.TRANSPORT));
  }

  @Test
  void itDefendsACity() {
    Board start = Board.of("""
        ..............
        .1O+++++A+..X.
        .+++++++++....
        ..............
        city 0102 builds T
        reveal 0
        """);

    playUntil(EmpireBotTest::hasFought, 7, start);
  }

  @Test
  void itRetakesALostCity() {
    String map = """
        ..................
        .1O+++++AAAA+O..X.
        .++++++++++++.....
        ..................
        mover 1
        reveal 0
        """;

    playUntil(owns("0102"), 25, Board.when(map, reported(0, Report.Kind.CITY_LOST), "step 1 D"));
  }

  @Test
  void itRepairsShipsAndSendsThemOutAgain() {
    Board start = Board.of("""
        ....................
        .O......R.........X.
        .......T............
        ....................
        piece 0108 hits 2
        piece 0207 hits 1
        """);

    Board mended =
        playUntil(board -> board.piece(1).hits() == 8 && board.piece(2).hits() == 3, 12, start);
    playUntil(board -> !board.where(1).equals("0101"), 1, mended);
  }

  @Test
  void itFinishesAWonGameByFindingTheLastArmy() {
    Board start = Board.of("""
        ......................
        .+++..........++++++..
        .++O..........++++++..
        .+O+..........++++1+..
        .+++..........++++++..
        ......................
        """);

    assertEquals(List.of(0), playUntil(Board::isOver, 200, start).winners());
  }

  @Test
  void itCancelsTheOrdersThatItInherits() {
    Board start = Board.of(ScenarioTest.MELEE).play("order 1 sentry", "city 0104 direction D");

    Board board = playUntil(after -> after.mover() == 1, 0, start);

    assertEquals(Order.AWAKE, board.city("0104").order());
    assertTrue(board.view().ownPieces().stream().allMatch(p -> p.order().equals(Order.AWAKE)));
  }

  @Property(tries = 15)
  void itTakesOverEitherSeatAtAnyPointFromASave(
      @ForAll long seed, @ForAll @IntRange(max = 120) int randomMoves) {
    Board board = Board.of(ScenarioTest.MELEE, "seed " + seed);
    Bot<EmpireView, Command> random = RandomBot.of(Board.EMPIRE, seed);
    for (int move = 0; move < randomMoves && !board.isOver(); move++) {
      board = board.play(random.choose(board.view(board.mover())));
    }
    board = new Board(Board.EMPIRE.load(Board.EMPIRE.save(board.state())));
    List<Bot<EmpireView, Command>> bots = List.of(EmpireBot.create(1), EmpireBot.create(2));
    for (int move = 0; move < 20_000 && !board.isOver(); move++) {
      EmpireView view = board.view(board.mover()).since(Long.MAX_VALUE);
      Command command = bots.get(view.seat()).choose(view);
      assertFalse(Commands.isFatalStep(view, command));
      board = board.play(command);
    }
    assertTrue(board.isOver());
  }

  @Property(tries = 10)
  void itStaysLegalWhenAHostUndoesOrIgnoresItsMoves(@ForAll long seed) {
    Dice dice = new Dice(seed);
    Match<EmpireState, Command, EmpireView> match =
        Match.from(Board.EMPIRE, EmpireState.parse(ScenarioTest.MELEE));
    List<Bot<EmpireView, Command>> bots = List.of(EmpireBot.create(1), EmpireBot.create(2));
    for (int move = 0; move < 300 && !match.isOver(); move++) {
      EmpireView view = match.view(match.toMove().orElseThrow());
      Command command = bots.get(view.seat()).choose(view);
      assertFalse(Commands.isFatalStep(view, command));
      Match<EmpireState, Command, EmpireView> obeyed = match.play(command);
      match = switch (dice.nextInt(8)) {
        case 0 -> match.moves().isEmpty() ? match : match.undo();
        case 1 -> match.play(dice.pick(Board.EMPIRE.legalMoves(view)));
        default -> obeyed;
      };
    }
  }

  @Test
  void itChoosesTheSameFromSavedViewsAsFromLiveOnes() {
    Board board = Board.of(ScenarioTest.MELEE);
    Bot<EmpireView, Command> local = EmpireBot.create(7);
    Bot<EmpireView, Command> remote = EmpireBot.create(7);
    while (!board.isOver() && board.state().round() < 20) {
      Command command = local.choose(board.view());
      assertEquals(
          command, remote.choose(Board.EMPIRE.loadView(Board.EMPIRE.saveView(board.view()))));
      board = board.play(command);
      board = !board.isOver() && board.mover() == 1 ? board.endTurn() : board;
    }
  }

  @Test
  void itRefusesAViewWithNoMove() {
    EmpireView waiting = Board.of(ScenarioTest.MELEE).view(1);

    assertThrows(IllegalArgumentException.class, () -> EmpireBot.create(1).choose(waiting));
  }

  @Test
  void theLevelsAreListedFromWeakestToStrongest() {
    assertEquals("[beginner, expert]", EmpireBot.Level.all().toString());
  }
}
