module consumer {
  requires dev.parlor.dots;
  requires dev.parlor.empire;
  requires dev.parlor.labyrinth;
  requires dev.parlor.life;
  requires dev.parlor.solitaire;
}
