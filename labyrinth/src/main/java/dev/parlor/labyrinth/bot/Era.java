package dev.parlor.labyrinth.bot;

/**
 * How often the labyrinth has changed behind the bot's back. Everyone hears that it happened, but
 * not where, so these counts say how much contradiction a map may be forgiven.
 *
 * @param hidings treasures hidden again
 * @param takings treasures picked up by rivals
 * @param wallChanges walls built by anyone, or broken by rivals
 */
record Era(int hidings, int takings, int wallChanges) {
  static final Era START = new Era(0, 0, 0);

  Era afterHiding() {
    return new Era(hidings + 1, takings, wallChanges);
  }

  Era afterTaking() {
    return new Era(hidings, takings + 1, wallChanges);
  }

  Era afterWallChange() {
    return new Era(hidings, takings, wallChanges + 1);
  }
}
