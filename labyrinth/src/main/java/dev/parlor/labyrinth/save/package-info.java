/** The JSON forms of states and views. */
package dev.parlor.labyrinth.save;
