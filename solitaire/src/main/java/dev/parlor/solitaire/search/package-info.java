/** Searches on any layout: solutions, their number, the shortest, and puzzles. */
package dev.parlor.solitaire.search;
