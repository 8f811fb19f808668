/**
 * Gosper's HashLife, over leaves of 16 by 16 cells that are computed a word at a time.
 *
 * <p>A node is an {@code int}: positive for a branch, negative for a leaf, and 0 for an empty
 * square of any size. Equal squares are one node, so a square's future is computed once.
 */
package dev.parlor.life.hashlife;
