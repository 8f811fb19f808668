/** Draws a position as text, and reads and checks a drawn one. */
package dev.parlor.labyrinth.picture;
