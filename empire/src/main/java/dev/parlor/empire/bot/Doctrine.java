package dev.parlor.empire.bot;

/**
 * What sets the levels apart.
 *
 * @param citiesPerTransport how many cities support each transport after the first
 * @param combinedArms whether it builds fighters and warships
 * @param idlePercent how often an army or transport outside a city sits out a turn
 */
public record Doctrine(int citiesPerTransport, boolean combinedArms, int idlePercent) {
  public static final Doctrine EXPERT = new Doctrine(2, true, 0);
  public static final Doctrine BEGINNER = new Doctrine(8, false, 40);
}
