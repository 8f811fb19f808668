package dev.parlor.labyrinth.bot;

import com.google.common.collect.EvictingQueue;
import dev.parlor.labyrinth.Announcement;
import dev.parlor.labyrinth.Announcement.Kind;
import java.util.LinkedHashSet;
import java.util.Queue;
import java.util.Set;

/** What everyone has heard about another player. */
final class Rival {
  /** Enough to place a rival, and short enough to leave walls that have since changed behind. */
  private static final int TRAIL_LENGTH = 30;

  /** Its latest turn openings, steps and bumps. Empty while it is dead, or yet to be heard. */
  final Queue<Announcement> trail = EvictingQueue.create(TRAIL_LENGTH);

  /** The bot's own shots that have missed since the rival last moved. */
  final Set<Shot> misses = new LinkedHashSet<>();

  boolean laden;

  /** Takes in an announcement about this rival, and returns the era after it. */
  Era hear(Announcement heard, Era era) {
    Kind kind = heard.kind();
    if (heard.terrain().isPresent() || kind == Kind.BUMPED) {
      trail.add(heard);
    }
    if (kind == Kind.MOVED || kind == Kind.RETURNED) {
      misses.clear();
    }
    // A treasure picked up on being placed shows only when the turn opens.
    if (kind == Kind.TREASURE_TAKEN || (heard.isCarrying() && !laden)) {
      laden = true;
      return era.afterTaking();
    }
    if (kind == Kind.ROBBED || kind == Kind.FALSE_TREASURE) {
      laden = false;
      return kind == Kind.ROBBED ? era.afterHiding() : era;
    }
    if (kind == Kind.WALL_BUILT || kind == Kind.WALL_BROKEN) {
      return era.afterWallChange();
    }
    return kind == Kind.RESIGNED ? leave(era) : era;
  }

  /** Takes the rival off the board, and returns the era after it. */
  Era leave(Era era) {
    boolean mayBeLaden = laden || trail.isEmpty();
    laden = false;
    trail.clear();
    return mayBeLaden ? era.afterTaking().afterHiding() : era;
  }
}
