package dev.parlor.empire.bot;

import dev.parlor.empire.Command;
import dev.parlor.empire.PieceType;
import dev.parlor.empire.model.Squares;
import dev.parlor.empire.model.Town;
import dev.parlor.empire.model.Unit;
import dev.parlor.empire.rules.StepKind;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Commands the armies that are on land or in cities. */
final class Armies {
  private static final int CITY_WORTH = 2;
  private static final int MAX_WALK = 30;
  /** How soon a transport must be finished for idle armies to gather at its yard. */
  private static final int LAUNCH_NOTICE = 16;

  private static final int YARD_RADIUS = 2;
  private static final int AWAY_FROM_YARD_PENALTY = 10;
  private static final int INLAND_PENALTY = 15;
  /** Keeps idle armies from walling in the city that builds more. */
  private static final int BLOCKING_PENALTY = 3;

  private final Situation situation;
  private final Campaign campaign;
  private final Ferries ferries;
  private final BitSet nearYards = new BitSet();
  private final Set<Ferries.Depot> depotsWithYards = new HashSet<>();

  Armies(Situation situation, Campaign campaign, Ferries ferries) {
    this.situation = situation;
    this.campaign = campaign;
    this.ferries = ferries;
    for (Town city : situation.side().cities()) {
      if (city.building() == PieceType.TRANSPORT && city.turnsLeft() <= LAUNCH_NOTICE) {
        situation.atlas.forEachWithin(city.at(), YARD_RADIUS, nearYards::set);
        depotsWithYards.add(ferries.depotAt(city.at()));
      }
    }
  }

  /** Attacks a city if one is adjacent, or else an enemy piece on land. */
  static @Nullable Command attack(Situation situation, Unit army) {
    return situation.bestAttack(
        army, square -> situation.atlas.is(square, Atlas.FOREIGN_CITY) ? CITY_WORTH : 1);
  }

  @Nullable
  Command advance(Unit army) {
    Command attack = attack(situation, army);
    return attack != null ? attack : situation.approach(army, campaign.goalOf(army));
  }

  @Nullable
  Command attackOrBoard(Unit army) {
    Command attack = attack(situation, army);
    return attack != null || army.isAboard() ? attack : situation.anyStep(army, StepKind.BOARD);
  }

  /** Takes an idle army to the beach where a transport will call, or else to wait on the shore. */
  @Nullable
  Command muster(Unit army) {
    Command urgent = attackOrBoard(army);
    if (urgent != null || army.isAboard()) {
      return urgent;
    }
    Ferries.Depot depot = ferries.depotAt(army.at());
    if (depot.hasSeats()) {
      int beach = situation
          .searchFrom(army)
          .cheapest(MAX_WALK, square -> depot.seatsAt(square) > 0 ? 0 : Flood.NEVER);
      if (beach != Squares.NONE) {
        depot.takeSeat(beach);
        return situation.stepToward(army, beach);
      }
    }
    int elsewhere = depotsWithYards.contains(depot) ? AWAY_FROM_YARD_PENALTY : 0;
    int camp =
        situation.searchFrom(army).cheapest(MAX_WALK, at -> campPenalty(army, at, elsewhere));
    return situation.stepToward(army, camp);
  }

  private int campPenalty(Unit army, int square, int awayFromYard) {
    Atlas atlas = situation.atlas;
    if (!atlas.is(square, Atlas.LAND)
        || (square != army.at() && situation.side().holds(square))) {
      return Flood.NEVER;
    }
    int shore = atlas.isOnOpenSea(square) ? 0 : INLAND_PENALTY;
    return shore
        + (nearYards.get(square) ? 0 : awayFromYard)
        + (atlas.touches(square, Atlas.OWN_CITY) ? BLOCKING_PENALTY : 0);
  }

  /** Takes any way out for an army that would otherwise die in its city. */
  @Nullable
  Command leaveCity(Unit army) {
    if (!situation.side().isInCity(army)) {
      return null;
    }
    Command urgent = attackOrBoard(army);
    return urgent != null ? urgent : situation.anyStep(army, StepKind.MOVE);
  }
}
