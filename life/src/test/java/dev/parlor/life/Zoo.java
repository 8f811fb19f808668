package dev.parlor.life;

/** A few well-known patterns, each with its top-left corner at (0, 0). */
final class Zoo {
  static final Population BLOCK = Population.parse("2o$2o!");
  static final Population BLINKER = Population.parse("3o!");
  static final Population GLIDER = Population.parse("bo$2bo$3o!");
  static final Population R_PENTOMINO = Population.parse("b2o$2o$bo!");
  static final Population DIEHARD = Population.parse("6bo$2o$bo3b3o!");
  static final Population GOSPER_GUN = Population.parse(
      "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!");

  private Zoo() {}

  /**
   * Returns a pattern repeated every 64 cells, over a square of 2^{@code doublings} copies a side.
   */
  static Population field(Population unit, int doublings) {
    Population field = unit;
    for (long side = 64; side < 64L << doublings; side *= 2) {
      field = field.union(field.move(side, 0));
      field = field.union(field.move(0, side));
    }
    return field;
  }
}
