package dev.parlor.empire.facade;

import dev.parlor.core.Outcome;
import dev.parlor.empire.EmpireState;
import dev.parlor.empire.format.ScenarioWriter;
import dev.parlor.empire.model.War;
import java.util.Optional;
import java.util.OptionalInt;

/** The public face of a {@link War}. */
public record HostState(War war) implements EmpireState {
  public static War warOf(EmpireState state) {
    return ((HostState) state).war;
  }

  @Override
  public int round() {
    return war.clock().round();
  }

  @Override
  public OptionalInt toMove() {
    return war.clock().toMove();
  }

  @Override
  public Optional<Outcome> outcome() {
    return Optional.ofNullable(war.clock().result());
  }

  @Override
  public String picture() {
    return ScenarioWriter.write(war);
  }

  @Override
  public String toString() {
    return "Empire, " + war.clock() + ": " + war.first() + " against " + war.second();
  }
}
