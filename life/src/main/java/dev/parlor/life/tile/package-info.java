/** The tiled engine: computes every generation, a word at a time, and skips what has settled. */
package dev.parlor.life.tile;
