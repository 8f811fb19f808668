package dev.parlor.empire.bot;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.Multiset;
import dev.parlor.empire.Command;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Town;
import dev.parlor.empire.world.Regions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Chooses products. Armies are the default; transports, fighters and warships are kept in
 * proportion to the number of cities. A city changes product only when that forfeits no work, or
 * when its ship turns out to have no sea to sail.
 */
final class Industry {
  private static final int FIRST_FIGHTER_CITIES = 4;
  private static final int FIRST_TRANSPORT_CITIES = 3;
  private static final int CITIES_PER_FIGHTER = 4;
  private static final int MAX_FIGHTERS = 11;
  private static final int MAX_TRANSPORTS = 36;
  private static final int IDLE_ARMIES_PER_TRANSPORT = 2;
  private static final int CITIES_PER_WARSHIP = 4;
  private static final int SUBMARINES_PER_CRUISER = 3;
  /** The share of cities that keep building armies, in percent. */
  private static final int ARMY_PERCENT = 30;
  /** How many idle armies on one stretch of land make it pointless to build more there. */
  private static final int GLUT = 8;

  private static final int SQUARES_PER_IDLE_ARMY = 2;
  private static final int THREAT_DISTANCE = 6;
  private static final int FRESH_ROUNDS = 3;

  private final Situation situation;
  private final Campaign campaign;
  private final Doctrine doctrine;
  private final int cityCount;
  private final Regions lands;
  private final int[] idleArmies;
  private final int[] threats;
  private final Multiset<PieceType> owned = EnumMultiset.create(PieceType.class);
  private final Multiset<PieceType> ordered = EnumMultiset.create(PieceType.class);

  Industry(Situation situation, Campaign campaign, Doctrine doctrine) {
    this.situation = situation;
    this.campaign = campaign;
    this.doctrine = doctrine;
    this.cityCount = situation.side().cities().size();
    this.lands = situation.atlas.lands();
    this.idleArmies = new int[lands.labelCount()];
    this.threats = situation.sightings(type -> type == PieceType.ARMY, FRESH_ROUNDS);
    campaign.idleArmies().forEach(army -> idleArmies[Ferries.landOf(lands, army.at())]++);
    situation.side().units().forEach(unit -> owned.add(unit.type()));
    situation.side().cities().forEach(city -> city.product().ifPresent(ordered::add));
  }

  List<Command> changes() {
    List<Command> changes = new ArrayList<>();
    for (Town city : situation.side().cities()) {
      if (isFreeToChange(city)) {
        city.product().ifPresent(ordered::remove);
        PieceType product = choose(city.at());
        ordered.add(product);
        if (product != city.building()) {
          changes.add(Command.build(city.square(), product));
        }
      }
    }
    return changes;
  }

  private boolean isFreeToChange(Town city) {
    PieceType product = city.building();
    return product == null
        || city.turnsLeft() == product.buildTurns()
        || (product.isShip() && !situation.atlas.isOnOpenSea(city.at()))
        || (product == PieceType.BATTLESHIP && campaign.needsArmiesFrom(city.at()));
  }

  private PieceType choose(int city) {
    boolean port = situation.atlas.isOnOpenSea(city);
    int land = Ferries.landOf(lands, city);
    boolean glut = idleArmies[land] >= Math.min(GLUT, lands.size(land) / SQUARES_PER_IDLE_ARMY)
        && (land == Regions.NONE || idleArmies[land] > 0);
    boolean busy = campaign.needsArmiesFrom(city);
    if (!glut && isThreatened(city)) {
      return PieceType.ARMY;
    }
    if (port
        && planned(PieceType.TRANSPORT) == 0
        && (glut || cityCount >= FIRST_TRANSPORT_CITIES)) {
      return PieceType.TRANSPORT;
    }
    boolean spare = glut || 100 * ordered.count(PieceType.ARMY) >= ARMY_PERCENT * cityCount;
    if (spare && planned(PieceType.FIGHTER) == 0 && wantsFighter()) {
      return PieceType.FIGHTER;
    }
    if (spare && (glut || !busy)) {
      if (port && wantsTransport(glut)) {
        return PieceType.TRANSPORT;
      } else if (wantsFighter()) {
        return PieceType.FIGHTER;
      } else if (port && wantsWarship()) {
        return nextWarship();
      }
    }
    // More idle armies would only block the shore, and use up the limit that the front needs.
    boolean saturated = glut && !busy && (port || idleArmies[land] >= 2 * GLUT);
    return saturated && doctrine.combinedArms() ? PieceType.BATTLESHIP : PieceType.ARMY;
  }

  private boolean isThreatened(int city) {
    return Arrays.stream(threats).anyMatch(army -> Squares.distance(army, city) <= THREAT_DISTANCE);
  }

  private boolean wantsTransport(boolean glut) {
    int wanted = 1 + cityCount / doctrine.citiesPerTransport();
    int forIdle = glut ? 1 + campaign.idleArmies().size() / IDLE_ARMIES_PER_TRANSPORT : 0;
    return planned(PieceType.TRANSPORT) < Math.min(MAX_TRANSPORTS, wanted + forIdle);
  }

  private boolean wantsFighter() {
    return doctrine.combinedArms()
        && cityCount >= FIRST_FIGHTER_CITIES
        && planned(PieceType.FIGHTER) < Math.min(MAX_FIGHTERS, 1 + cityCount / CITIES_PER_FIGHTER);
  }

  private boolean wantsWarship() {
    return doctrine.combinedArms()
        && situation.curiosity.hasMetEnemy()
        && planned(PieceType.SUBMARINE) + planned(PieceType.CRUISER)
            < cityCount / CITIES_PER_WARSHIP;
  }

  /** Submarines sink transports most cheaply, and cruisers sink submarines. */
  private PieceType nextWarship() {
    return planned(PieceType.SUBMARINE) >= SUBMARINES_PER_CRUISER * (planned(PieceType.CRUISER) + 1)
        ? PieceType.CRUISER
        : PieceType.SUBMARINE;
  }

  private int planned(PieceType type) {
    return owned.count(type) + ordered.count(type);
  }
}
