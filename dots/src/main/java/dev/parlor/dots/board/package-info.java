/**
 * The geometry of a board, a scratch copy to draw on, and the boxes that are there for the taking.
 */
package dev.parlor.dots.board;
