/** Layouts, boards and jumps as bits, and how a board is drawn. */
package dev.parlor.solitaire.rules;
