package dev.parlor.labyrinth.bot;

import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Announcement;
import dev.parlor.labyrinth.Announcement.Kind;
import dev.parlor.labyrinth.Direction;
import dev.parlor.labyrinth.LabyrinthView;
import dev.parlor.labyrinth.Terrain;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Listens to the log for one seat, and turns what it hears into clues for the atlas. */
final class Memory {
  /** What each answer shows of the side that an action was aimed at. */
  private static final Map<Kind, Side> SIDE_SEEN = Map.of(
      Kind.BUMPED, Side.WALL,
      Kind.WALL_BROKEN, Side.WALL,
      Kind.OUTER_WALL, Side.OUTER,
      Kind.NO_WALL, Side.OPEN,
      Kind.WALL_BUILT, Side.OPEN,
      Kind.WALL_ALREADY_THERE, Side.WALL,
      Kind.RIVER_FLOW, Side.OPEN,
      Kind.WOULD_SEAL_EXIT, Side.OPEN,
      Kind.OPEN_FIELD, Side.GAP);

  final Odds odds;
  final Atlas atlas;
  private final int seat;
  private final boolean sideExit;
  private final Map<Integer, Rival> rivals = new TreeMap<>();
  private Era era = Era.START;
  private boolean placed;
  private boolean laden;
  private int doubtsWithThisTreasure;
  private @Nullable FieldWalk field;

  Memory(LabyrinthView view) {
    this.odds = new Odds(view.size(), view.names().size());
    this.atlas = new Atlas(odds);
    this.seat = view.seat();
    this.sideExit = view.hasSideExit();
  }

  Era era() {
    return era;
  }

  /** Returns whether the atlas has a square for the bot. */
  boolean isPlaced() {
    return placed && !atlas.best().fragments().isEmpty();
  }

  boolean isLaden() {
    return laden;
  }

  int doubtsWithThisTreasure() {
    return doubtsWithThisTreasure;
  }

  Collection<Rival> rivals() {
    return rivals.values();
  }

  /** Returns the walk in the field, or null while the bot is in the labyrinth. */
  @Nullable
  FieldWalk field() {
    return field;
  }

  /** Stops trusting the walls, and the emptiness of the squares that were searched. */
  void doubt() {
    era = era.afterHiding();
    doubtsWithThisTreasure += laden ? 1 : 0;
    atlas.learn(new Clue.Doubted());
  }

  void hear(List<Announcement> log) {
    for (int index = 0; index < log.size(); index++) {
      Announcement heard = log.get(index);
      if (heard.player() != seat) {
        era = rival(heard.player()).hear(heard, era);
      } else if (heard.kind() == Kind.TURN_BEGAN) {
        beginTurn(heard);
      } else if (heard.kind() == Kind.MOVED) {
        move(heard, aftermath(log, index));
      } else if (SIDE_SEEN.containsKey(heard.kind())) {
        touch(heard, SIDE_SEEN.get(heard.kind()));
      } else if (heard.kind() == Kind.SHOT_MISSED) {
        Shot miss = new Shot(atlas.best().here(), aim(heard));
        rivals.values().forEach(rival -> rival.misses.add(miss));
      }
      heard.victims().forEach(this::kill);
    }
  }

  /** Returns what was announced about treasures on arriving from the step at an index. */
  private static List<Kind> aftermath(List<Announcement> log, int index) {
    return log.subList(index + 1, log.size()).stream()
        .takeWhile(next -> next.action().isEmpty() && next.kind() != Kind.TURN_BEGAN)
        .map(Announcement::kind)
        .toList();
  }

  private void beginTurn(Announcement heard) {
    Terrain terrain = heard.terrain().orElseThrow();
    laden = heard.isCarrying();
    if (terrain == Terrain.FIELD) {
      field = field == null ? new FieldWalk() : field;
    } else if (!placed) {
      // The placement may be older than this turn, and a treasure hidden there since.
      Era unknownTime = new Era(0, era.takings(), era.wallChanges());
      place(Ground.heard(terrain, laden), laden ? Loot.TAKEN : Loot.NONE, unknownTime);
    } else if (laden && (terrain == Terrain.LAND || terrain == Terrain.FOREST)) {
      atlas.learn(new Clue.Standing(Ground.heard(terrain, true), era));
    }
  }

  private void place(Ground ground, Loot loot, Era when) {
    placed = true;
    atlas.learn(new Clue.Placed(ground, loot, when));
  }

  private void move(Announcement heard, List<Kind> aftermath) {
    Terrain terrain = heard.terrain().orElseThrow();
    Ground ground = Ground.heard(terrain, laden);
    if (aftermath.contains(Kind.ROBBED)) {
      era = era.afterHiding();
    }
    if (aftermath.contains(Kind.ROBBED) || aftermath.contains(Kind.FALSE_TREASURE)) {
      drop();
    }
    Loot loot = aftermath.contains(Kind.TREASURE_TAKEN)
        ? Loot.TAKEN
        : aftermath.contains(Kind.TREASURE_LEFT) ? Loot.LYING : Loot.NONE;
    laden |= loot.wasFound();
    if (terrain == Terrain.FIELD) {
      moveInField(aim(heard));
    } else if (field != null) {
      comeIn(aim(heard), ground, loot);
    } else if (placed) {
      atlas.learn(new Clue.Stepped(aim(heard), ground, loot, era));
    } else {
      place(ground, loot, era);
    }
  }

  /** While the bot is in the field, its sketches wait on the square inside the gap. */
  private void moveInField(Direction direction) {
    if (field != null) {
      field.stepped(direction);
      return;
    }
    field = new FieldWalk();
    if (placed) {
      field.cameOut(direction);
      atlas.learn(new Clue.Touched(direction, Side.GAP, Side.GAP, era));
    }
  }

  private void comeIn(Direction direction, Ground ground, Loot loot) {
    field = null;
    if (placed) {
      atlas.learn(new Clue.Returned(loot, era));
    } else {
      place(ground, loot, era);
      atlas.learn(new Clue.Touched(direction.opposite(), Side.GAP, Side.GAP, era));
    }
  }

  private void touch(Announcement heard, Side seen) {
    Kind kind = heard.kind();
    if (field != null) {
      if (seen.isWall()) {
        field.bumped(aim(heard));
      }
    } else if (placed && sideExit && kind == Kind.NO_WALL) {
      atlas.learn(new Clue.Unwalled(aim(heard), era));
    } else if (placed) {
      Side left =
          kind == Kind.WALL_BROKEN ? Side.BROKEN : kind == Kind.WALL_BUILT ? Side.WALL : seen;
      atlas.learn(new Clue.Touched(aim(heard), seen, left, era));
    }
    if (kind == Kind.WALL_BUILT) {
      era = era.afterWallChange();
    }
  }

  private void kill(int victim) {
    if (victim != seat) {
      era = rival(victim).leave(era);
      return;
    }
    era = laden || !placed ? era.afterHiding() : era;
    placed = false;
    field = null;
    drop();
  }

  private void drop() {
    laden = false;
    doubtsWithThisTreasure = 0;
  }

  private Rival rival(int player) {
    return rivals.computeIfAbsent(player, unused -> new Rival());
  }

  private static Direction aim(Announcement heard) {
    return heard.action().flatMap(Action::direction).orElseThrow();
  }
}
