package dev.parlor.empire;

import static com.google.common.base.Preconditions.checkArgument;

import dev.parlor.core.Bot;
import dev.parlor.core.internal.Dice;
import dev.parlor.empire.bot.Doctrine;
import dev.parlor.empire.bot.Emperor;
import dev.parlor.empire.facade.SeatView;
import dev.parlor.empire.model.Knowledge;
import java.util.List;

/**
 * Makes computer emperors. Each sees only its view, and plays by the same rules as anyone else.
 *
 * <p>It plans each turn afresh from the view, so it can take over either seat at any moment. It
 * cancels the standing orders that it finds, and makes no fatal step. The same seed and views give
 * the same commands. One bot plays one seat, and is not thread-safe.
 */
public final class EmpireBot {
  /** A named strength. Each beats the one before it. More may be added. */
  public static final class Level {
    /** Builds only armies and a few transports, and often leaves a piece idle. */
    public static final Level BEGINNER = new Level("beginner", Doctrine.BEGINNER);

    /** Full strength. */
    public static final Level EXPERT = new Level("expert", Doctrine.EXPERT);

    private final String name;
    private final Doctrine doctrine;

    private Level(String name, Doctrine doctrine) {
      this.name = name;
      this.doctrine = doctrine;
    }

    /** {@return the levels, from weakest to strongest} */
    public static List<Level> all() {
      return List.of(BEGINNER, EXPERT);
    }

    /** {@return the name in lower case} */
    @Override
    public String toString() {
      return name;
    }
  }

  private EmpireBot() {}

  /**
   * {@return a bot of {@linkplain Level#EXPERT full strength}}
   *
   * @param seed the bot's own seed, never the game's
   */
  public static Bot<EmpireView, Command> create(long seed) {
    return of(Level.EXPERT, seed);
  }

  /**
   * {@return a bot of a named strength}
   *
   * @param level how well it plays
   * @param seed the bot's own seed, never the game's
   */
  public static Bot<EmpireView, Command> of(Level level, long seed) {
    Emperor emperor = new Emperor(level.doctrine, new Dice(seed));
    return view -> {
      Knowledge known = SeatView.knowledgeOf(view);
      checkArgument(known.isToMove(), "the view has no legal move to choose: %s", view);
      return emperor.choose(known);
    };
  }
}
