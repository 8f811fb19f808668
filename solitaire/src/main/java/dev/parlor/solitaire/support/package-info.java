/** Bit maps and memory accounting, which know nothing of the game. */
package dev.parlor.solitaire.support;
