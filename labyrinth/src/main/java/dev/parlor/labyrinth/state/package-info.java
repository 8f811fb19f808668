/** The implementations of the public state, view and announcement. */
package dev.parlor.labyrinth.state;
