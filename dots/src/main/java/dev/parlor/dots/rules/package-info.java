/** The state of a game, and what drawing a line does to it. */
package dev.parlor.dots.rules;
