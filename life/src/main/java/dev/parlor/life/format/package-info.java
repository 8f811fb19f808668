/** Reads and writes pattern files, and the notation of rules and grids. */
package dev.parlor.life.format;
