/**
 * The one representation of a set of cells: a persistent quadtree over 64 by 64 bit tiles.
 *
 * <p>A node may hang in the tree many times over, which is how a few megabytes hold 10^14 cells. So
 * an operation here must visit each distinct node once, never each place where it hangs.
 */
package dev.parlor.life.tree;
