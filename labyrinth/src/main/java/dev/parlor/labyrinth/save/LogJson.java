package dev.parlor.labyrinth.save;

import com.google.common.collect.Comparators;
import dev.parlor.core.internal.AppendLog;
import dev.parlor.core.internal.Json;
import dev.parlor.core.internal.JsonOut;
import dev.parlor.labyrinth.Action;
import dev.parlor.labyrinth.Terrain;
import dev.parlor.labyrinth.rules.Answer;
import dev.parlor.labyrinth.rules.Event;
import dev.parlor.labyrinth.rules.Setup;
import dev.parlor.labyrinth.rules.Stock;
import dev.parlor.labyrinth.rules.Turn;
import java.util.Comparator;
import java.util.List;

/** The log as JSON. Its entries are objects, so that a client in any language can word them. */
final class LogJson {
  private LogJson() {}

  static void write(JsonOut out, List<Event> log) {
    out.array(log, (array, event) -> array.object(entry -> writeEvent(entry, event)));
  }

  private static void writeEvent(JsonOut out, Event event) {
    out.key("kind").value(event.answer()).key("player").value(event.player());
    if (event.action() != null) {
      out.key("action").value(event.action().toString());
    }
    if (event.terrain() != null) {
      out.key("terrain").value(event.terrain());
    }
    if (event.supplies() != null) {
      writeSupplies(out.key("supplies"), event.supplies());
      out.key("carrying").value(event.carrying());
    }
    if (!event.victims().isEmpty()) {
      out.key("victims").array(event.victims(), (array, seat) -> array.value(seat));
    }
  }

  static void writeSupplies(JsonOut out, Stock supplies) {
    if (supplies.isSeparate()) {
      out.object(each -> each.key("bullets")
          .value(supplies.bulletCount())
          .key("bombs")
          .value(supplies.bombCount())
          .key("concrete")
          .value(supplies.concreteCount()));
    } else {
      out.value(supplies.bulletCount());
    }
  }

  /** Reads a log, or the end of one, that leads up to a turn. */
  static AppendLog<Event> read(Json json, Setup setup, Turn turn) {
    List<Event> log = json.asList(entry -> readEvent(entry, setup));
    new LogCheck(json, log).checkLeadsUpTo(turn);
    return AppendLog.copyOf(log);
  }

  private static Event readEvent(Json json, Setup setup) {
    Answer answer = json.get("kind").asEnum(Answer.class);
    int player = readSeat(json.get("player"), setup);
    if (answer == Answer.TURN_BEGAN) {
      return Event.turnBegan(
          player,
          readTerrain(json.get("terrain"), setup),
          readSupplies(json.get("supplies"), setup),
          json.get("carrying").asBoolean());
    }
    if (answer.answered() == null) {
      return Event.of(answer, player);
    }
    Action action = json.get("action").asParsed(Action::parse);
    if (action.kind() != answer.answered()) {
      throw json.error(answer.kind() + " is no answer to " + action);
    }
    return switch (answer) {
      case MOVED -> Event.moved(player, action, readTerrain(json.get("terrain"), setup));
      case SHOT_KILLED ->
        Event.killed(player, action, readVictims(json.get("victims"), setup, player));
      default -> Event.of(answer, player, action);
    };
  }

  private static List<Integer> readVictims(Json json, Setup setup, int shooter) {
    List<Integer> victims = json.asList(1, setup.playerCount(), seat -> readSeat(seat, setup));
    json.check(
        Comparators.isInStrictOrder(victims, Comparator.naturalOrder())
            && !victims.contains(shooter),
        "the victims " + victims + " must ascend, and leave out the shooter");
    return victims;
  }

  private static Terrain readTerrain(Json json, Setup setup) {
    Terrain terrain = json.asEnum(Terrain.class);
    if (terrain == (setup.sideExit() ? Terrain.EXIT : Terrain.FIELD)) {
      throw json.error("this labyrinth has no " + terrain + " square");
    }
    return terrain;
  }

  static int readSeat(Json json, Setup setup) {
    return json.asInt(0, setup.playerCount() - 1);
  }

  static Stock readSupplies(Json json, Setup setup) {
    if (!setup.separateSupplies()) {
      return Stock.of(json.asInt(0, Stock.MAX_SHARED));
    }
    return Stock.of(
        json.get("bullets").asInt(0, Stock.MAX_OF_EACH),
        json.get("bombs").asInt(0, Stock.MAX_OF_EACH),
        json.get("concrete").asInt(0, Stock.MAX_OF_EACH));
  }
}
