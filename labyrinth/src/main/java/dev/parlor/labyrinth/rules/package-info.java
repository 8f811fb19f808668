/** Positions, and the referee that plays a move on one. */
package dev.parlor.labyrinth.rules;
