/** The board: its squares and walls, and how a random one is made. */
package dev.parlor.labyrinth.maze;
