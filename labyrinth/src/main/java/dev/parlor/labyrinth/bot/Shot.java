package dev.parlor.labyrinth.bot;

import dev.parlor.labyrinth.Direction;

/** A line of fire on a sketch. */
record Shot(Spot from, Direction direction) {}
