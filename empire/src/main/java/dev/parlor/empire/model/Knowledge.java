package dev.parlor.empire.model;

/** All that one seat knows: its own side, and what both sides know. */
public record Knowledge(int seat, Options options, Clock clock, Side side) {
  public boolean isToMove() {
    return !clock.isOver() && clock.mover() == seat;
  }

  public Size size() {
    return side.chart().size();
  }
}
