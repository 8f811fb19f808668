/** Labyrinth's speed, and its bot's strength beside players who move at random. */
package dev.parlor.benchmarks.labyrinth;
