package dev.parlor.labyrinth;

class PaperRulesContractTest extends LabyrinthContractTest {
  @Override
  protected Labyrinth game() {
    return super.game().withSeparateSupplies(true).withSideExit(true);
  }

  @Override
  protected int gameCount() {
    return 2;
  }
}
