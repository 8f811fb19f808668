/** Maps the labyrinth from the announcements and plans moves. It uses the public API alone. */
package dev.parlor.labyrinth.bot;
