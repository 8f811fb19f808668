package dev.parlor.empire.model;

import dev.parlor.empire.Report;

/** Everything that can be reported, with its sentence. Saves hold these names. */
public enum Event {
  STEPPED(Report.Kind.STEP, "Your {piece} moved to {square}."),
  PIECE_SIGHTED(Report.Kind.PIECE_SIGHTED, "The enemy has {other} at {square}."),
  NEUTRAL_CITY_SIGHTED(Report.Kind.CITY_SIGHTED, "There is a neutral city at {square}."),
  ENEMY_CITY_SIGHTED(Report.Kind.CITY_SIGHTED, "The enemy holds a city at {square}."),
  ATTACK_WON(
      Report.Kind.FIGHT_WON, "Your {piece} destroyed {other} at {square}, with {hits} to spare."),
  ATTACK_LOST(
      Report.Kind.FIGHT_LOST,
      "Your {piece} was destroyed attacking {other} at {square}, which had {hits} to spare."),
  DEFENCE_WON(
      Report.Kind.FIGHT_WON,
      "Your {piece} destroyed {other} that attacked it at {square}, with {hits} to spare."),
  DEFENCE_LOST(
      Report.Kind.FIGHT_LOST,
      "Your {piece} was destroyed at {square} by {other}, which had {hits} to spare."),
  CITY_CAPTURED(Report.Kind.CITY_CAPTURED, "Your {piece} captured the city at {square}."),
  ASSAULT_FAILED(Report.Kind.ASSAULT_FAILED, "Your {piece} died assaulting the city at {square}."),
  CITY_HELD(Report.Kind.CITY_HELD, "Your city at {square} beat off an enemy army."),
  CITY_LOST(Report.Kind.CITY_LOST, "The enemy captured your city at {square}."),
  FELL_OFF_EDGE(Report.Kind.PIECE_LOST, "Your {piece} fell off the edge of the map at {square}."),
  DROWNED(Report.Kind.PIECE_LOST, "Your {piece} drowned at {square}."),
  WRECKED(Report.Kind.PIECE_LOST, "Your {piece} was wrecked at {square}."),
  SHOT_DOWN(Report.Kind.PIECE_LOST, "Your {piece} was shot down over the city at {square}."),
  OUT_OF_FUEL(Report.Kind.PIECE_LOST, "Your {piece} ran out of fuel and crashed at {square}."),
  ENTERED_OWN_CITY(Report.Kind.PIECE_LOST, "Your {piece} died entering your city at {square}."),
  STAYED_IN_CITY(
      Report.Kind.PIECE_LOST, "Your {piece} died, not having left the city at {square}."),
  LOST_WITH_SHIP(Report.Kind.PIECE_LOST, "Your {piece} was lost with its ship at {square}."),
  LOST_OVERBOARD(Report.Kind.PIECE_LOST, "Your {piece} was lost from a damaged ship at {square}."),
  LOST_WITH_CITY(Report.Kind.PIECE_LOST, "Your {piece} was lost with the city at {square}."),
  LOST_AT_LIMIT(
      Report.Kind.PIECE_LOST,
      "Your city at {square} scrapped {type}, as you have as many as the rules allow."),
  BUILT(Report.Kind.PIECE_BUILT, "Your city at {square} finished {piece}.");

  @SuppressWarnings("ImmutableEnumChecker") // A kind is only a name.
  private final Report.Kind kind;

  private final String template;

  Event(Report.Kind kind, String template) {
    this.kind = kind;
    this.template = template;
  }

  Report.Kind kind() {
    return kind;
  }

  String template() {
    return template;
  }

  public boolean hasPiece() {
    return template.contains("{piece}");
  }

  public boolean hasType() {
    return hasPiece() || template.contains("{type}");
  }

  public boolean hasOther() {
    return template.contains("{other}");
  }

  public boolean hasHits() {
    return template.contains("{hits}");
  }
}
